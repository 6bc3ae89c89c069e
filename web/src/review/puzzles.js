// The day's ending, earlier ones, and wins that the player let slip.

import { today } from "../base/days.js";
import { locale, t } from "../base/i18n.js";
import { tryAgain, withDigest } from "../coach/analysis.js";
import { isCoached, titleOf } from "../matches/labels.js";
import { query } from "../matches/links.js";
import { isCounted, isLiveAttempt } from "../storage/save.js";
import { allSaves } from "../storage/saves.js";
import { calendar } from "../ui/calendar.js";
import { h } from "../ui/dom.js";
import { button, linkButton, panel, showPage } from "../ui/widgets.js";

/** @import {Save} from "../base/types.js" */

const GAMES_SEARCHED = 20;

/** @param {HTMLElement} list @param {HTMLElement} news @param {Save[]} saves @param {AbortSignal} signal */
async function findMistakes(list, news, saves, signal) {
  const lost = saves
    .filter((save) => isCounted(save) && isCoached(save) && !isLiveAttempt(save))
    .flatMap((save) =>
      save.summary.results.map((result, index) => ({ save, result, game: index + 1 })),
    )
    .filter(({ result }) => result.outcome !== "won");
  for (const { save, game } of lost.slice(0, GAMES_SEARCHED)) {
    const ply = (await withDigest(save, game, signal)).digests?.[game]?.missedWins.at(-1);
    if (ply === undefined) continue;
    const day = new Date(save.updated).toLocaleDateString(locale, { dateStyle: "medium" });
    const which = save.summary.mode === "game" ? [] : [t("place.game", { number: game })];
    const label = [titleOf(save), ...which, day].join(" · ");
    list.append(button(label, () => tryAgain(save, game, ply, "puzzle", signal)));
  }
  news.textContent = t(list.childElementCount ? "puzzles.found" : "puzzles.none");
}

/** @param {import("../base/types.js").Route} route */
export async function puzzlesView(route) {
  const saves = await allSaves();
  const solved = saves.filter((save) => save.kind === "puzzle" && save.summary.wins[0]);
  const days = calendar((date) => ({
    href: query({ play: "puzzle", date }),
    ...(solved.some(({ id }) => id.startsWith(`puzzle/${date}`)) && {
      note: "✓",
      spoken: t("puzzle.solved"),
    }),
  }));
  const news = h("p", { role: "status" }, t("coach.working"));
  const list = h("div", { class: "stack" });
  showPage(
    route,
    t("puzzles"),
    h("p", { class: "aside" }, t("puzzles.text")),
    linkButton(t("puzzles.today"), query({ play: "puzzle", date: today() }), {
      class: "button gold",
    }),
    panel(t("puzzles.mistakes"), news, list),
    days,
  );
  await findMistakes(list, news, saves, route.signal);
}
