// Puzzles: an endless run, the day's, earlier days', and wins that the player let slip.

import { today } from "../base/days.js";
import { locale, t } from "../base/i18n.js";
import { tryAgain, withDigest } from "../coach/analysis.js";
import { opponentsLabel } from "../matches/labels.js";
import { query } from "../matches/links.js";
import { finishedGames, RECENT_GAMES } from "../storage/practice.js";
import { missedWinPuzzle, nextPuzzle, puzzleStreak, solvedPuzzles } from "../storage/puzzles.js";
import { allSaves } from "../storage/saves.js";
import { calendar } from "../ui/calendar.js";
import { h } from "../ui/dom.js";
import { button, linkButton, panel, row, showPage } from "../ui/widgets.js";

/** @import {Save} from "../base/types.js" */

/** @param {string} label @param {boolean} solved */
const marked = (label, solved) => (solved ? `${label} · ✓\u00a0${t("puzzle.solved")}` : label);

/** @param {HTMLElement} list @param {HTMLElement} news @param {Save[]} saves @param {AbortSignal} signal */
async function findMistakes(list, news, saves, signal) {
  const solved = solvedPuzzles(saves);
  const lost = finishedGames(saves).filter(
    ({ save: { summary }, game }) =>
      !summary.rules.seats && summary.results[game - 1]?.outcome !== "won",
  );
  for (const { save, game } of lost.slice(0, RECENT_GAMES)) {
    const known = save.digests?.[game] ? save : await withDigest(save, game, signal);
    const ply = known.digests?.[game]?.missedWins.at(-1);
    if (ply === undefined) continue;
    const when = new Date(save.updated).toLocaleString(locale, {
      dateStyle: "short",
      timeStyle: "short",
    });
    const place = `${t("place.game", { number: game })}, ${t("place.move", { number: ply + 1 })}`;
    const name = missedWinPuzzle(save, game, ply);
    const label = marked([place, opponentsLabel(save.summary), when].join(" · "), solved.has(name));
    list.append(button(label, () => tryAgain(save, game, ply, "puzzle", signal, name)));
  }
  news.textContent = t(list.childElementCount ? "puzzles.found" : "puzzles.none");
}

/** @param {import("../base/types.js").Route} route */
export async function puzzlesView(route) {
  const saves = await allSaves();
  const [solved, number] = [solvedPuzzles(saves), nextPuzzle(saves)];
  const days = calendar((date) => ({
    href: query({ play: "puzzle", date }),
    ...(solved.has(`puzzle/${date}`) && { note: "✓", spoken: t("puzzle.solved") }),
  }));
  const figures = Object.entries({
    "puzzles.solved": solved.size,
    "stats.streak": puzzleStreak(saves),
  }).map(([label, value]) => h("div", {}, h("dt", {}, t(label)), h("dd", {}, value)));
  const news = h("p", { role: "status" }, t("coach.working"));
  const list = h("div", { class: "stack" });
  showPage(
    route,
    t("puzzles"),
    h("p", { class: "aside" }, t("puzzles.text")),
    h("dl", { class: "figures" }, ...figures),
    row(
      linkButton(t("puzzles.numbered", { number }), query({ play: "puzzle", number }), {
        class: "button gold",
      }),
      linkButton(
        marked(t("puzzles.today"), solved.has(`puzzle/${today()}`)),
        query({ play: "puzzle", date: today() }),
      ),
    ),
    panel(t("puzzles.mistakes"), news, list),
    days,
  );
  await findMistakes(list, news, saves, route.signal);
}
