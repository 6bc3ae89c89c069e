// What the coach says of one move.
import { moveLabel, percent, t } from "../base/i18n.js";
import { explain } from "../coach/reasons.js";
import { h } from "../ui/dom.js";

/** @import {Position, Verdict} from "../base/types.js" */

/** @param {string} grade */
export const gradeLabel = (grade) => h("b", { class: `grade ${grade}` }, t(`grade.${grade}`));

/** Only a fault is set against a better move. @param {Verdict} verdict @param {Position} frame */
export function comment({ played, best, before, after, exact, grade, reason }, frame) {
  const value = (/** @type {number} */ chance) =>
    exact ? t(`exact.${2 * chance}`) : percent(chance);
  const change = reason ? `${value(before)} → ${value(after)}` : value(after);
  return [
    gradeLabel(grade),
    ` ${moveLabel(played, frame)} · ${change}${exact ? ` (${t("exact")})` : ""}`,
    reason &&
      h("span", {}, ` ${t("review.better", { move: moveLabel(best, frame) })} ${explain(reason)}`),
  ];
}
