// Accuracy and luck on the result screen.
import { percent, t } from "../base/i18n.js";
import { isForTwo } from "../matches/labels.js";
import { practiceLink } from "../matches/links.js";
import { faultsOf } from "../storage/practice.js";
import { evenness } from "../storage/rating.js";
import { isLiveAttempt } from "../storage/save.js";
import { allSaves, amendSave } from "../storage/saves.js";
import { fill, h } from "../ui/dom.js";
import { linkButton } from "../ui/widgets.js";
import { overviewOf, withDigest, withHardScore } from "./analysis.js";

/** @import {Save} from "../base/types.js" */

/** @param {string} label @param {string} value */
const figure = (label, value) => h("div", {}, h("dt", {}, t(label)), h("dd", {}, value));

/**
 * @param {HTMLElement} place @param {Save} first @param {AbortSignal} signal
 * @param {(save: Save, accuracy: number | null) => void} onAdded called as the coach adds to the save, with the accuracy of all its games
 */
export async function showLuckAndSkill(place, first, signal, onAdded) {
  const { results, over, mode } = first.summary;
  const games = results.map((_, index) => index + 1);
  const progress = h("progress", { max: games.length, value: 0, "aria-label": t("coach.working") });
  fill(place, h("p", { class: "aside" }, t("coach.working")), progress);
  let save = first;
  for (const game of games) {
    save = await withDigest(save, game, signal, (_, done) =>
      progress.setAttribute("value", `${game - 1 + done}`),
    );
  }
  if (signal.aborted) return;
  const digests = games.flatMap((game) => save.digests?.[game] ?? []);
  const whole = await overviewOf(digests, signal);
  // Kept, so that a result which is opened again can be shared before Python has started.
  if (over && save.accuracy !== whole.accuracy)
    save = (await amendSave(save.id, { accuracy: whole.accuracy })) ?? save;
  const shown = (!over && digests.at(-1)) || whole;
  const { accuracy } = shown;
  const weight = evenness(await allSaves(), save, accuracy);
  /** @param {"dealLuck" | "drawLuck"} source */
  const luck = (source) => percent(weight * shown[source], true);
  const figures = h(
    "dl",
    { class: "figures" },
    figure("coach.accuracy", accuracy === null ? "–" : percent(accuracy / 100)),
    isForTwo(save) && figure("coach.deal", luck("dealLuck")),
    isForTwo(save) && figure("coach.draws", luck("drawLuck")),
  );
  // Offered before the review, which would give the answers away.
  const [fault] = isLiveAttempt(save) ? [] : faultsOf({ save, game: games.length });
  fill(
    place,
    figures,
    fault &&
      linkButton(t("practice.start"), practiceLink(fault, "game"), { class: "button plain" }),
    h(
      "details",
      { class: "house" },
      h("summary", {}, t("coach.about")),
      h("p", { class: "aside" }, t(over && games.length > 1 ? "coach.luck_match" : "coach.luck")),
    ),
  );
  onAdded(save, whole.accuracy);
  if (mode !== "daily" || !over) return;
  const rival = place.appendChild(h("p", {}, t("coach.hard_playing")));
  save = await withHardScore(save, signal);
  rival.textContent = t("coach.hard", { score: save.hardScore });
  onAdded(save, whole.accuracy);
}
