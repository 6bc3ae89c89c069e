// The strip above the table: what is being played, games won and the score.
import { t } from "../base/i18n.js";
import { isForTwo, opponentsLabel, tableTags, tagsOf, titleOf } from "../matches/labels.js";
import { rivalOf } from "../social/challenge.js";
import { isCounted } from "../storage/save.js";
import { fill, h } from "../ui/dom.js";

/** @import {Save, Tally} from "../base/types.js" */

/** @param {string} label @param {string | number} value @param {import("../ui/dom.js").Attributes} [more] */
const figure = (label, value, more) =>
  h("p", { class: "figure" }, h("small", {}, label), " ", h("b", more, value));

/** @param {string} title @param {string[]} tags */
export const barTitle = (title, tags) =>
  h("div", { class: "title" }, h("h1", {}, title), h("p", {}, tags.join(" · ")));

/**
 * @param {HTMLElement} place
 * @param {Save} save
 * @param {Tally | null} [visit] single games so far, once they have been counted
 */
export function drawBar(place, save, visit) {
  const { won = 0, lost = 0, drawn = 0 } = visit ?? {};
  const { mode, wins, score } = save.summary;
  const games =
    mode === "game"
      ? figure(t("bar.visit"), visit === undefined ? "…" : `${won}–${lost}–${drawn}`)
      : figure(t("bar.games"), wins.join("–"));
  const inView = [opponentsLabel(save.summary), ...tableTags({ seats: save.summary.rules.seats })];
  const rival = rivalOf(save);
  const target = rival?.level === save.summary.level && rival.score;
  fill(
    place,
    barTitle(
      titleOf(save),
      isForTwo(save) ? tagsOf(save) : tagsOf(save).filter((tag) => !inView.includes(tag)),
    ),
    isCounted(save) && games,
    isCounted(save) && isForTwo(save) && figure(t("bar.score"), score, { "data-score": true }),
    target !== false && figure(t("bar.target"), target, { class: "target" }),
  );
}
