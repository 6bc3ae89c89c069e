// How a match is named, wherever it is shown.

import { dayNumber } from "../days.js";
import { t } from "../i18n.js";
import { isInTime } from "../storage/shape.js";

/** @import {Rules, Save} from "../types.js" */

/** As links name them. @param {Rules} rules */
export const ruleNames = (rules) =>
  Object.entries(rules).map(([name, value]) => (value ? name : `no_${name}`));

/** @param {Save} save */
export function titleOf({ kind, summary }) {
  if (kind !== "play" && kind !== "ranked") return t(`kind.${kind}`);
  if (summary.date) return t("daily.numbered", { number: dayNumber(summary.date) });
  return t(`mode.${summary.mode}`);
}

/** The level, and whatever sets this match apart. @param {Save} save */
export function tagsOf(save) {
  const { kind, summary } = save;
  return [
    kind !== "puzzle" && kind !== "tutorial" && `level.${summary.level}`,
    summary.date && kind === "play" && "tag.practice",
    kind === "ranked" && (summary.mixed || !isInTime(save) ? "tag.unranked" : "tag.ranked"),
    summary.assisted && "tag.assisted",
    ...ruleNames(summary.rules).map((name) => `tag.${name}`),
  ].flatMap((key) => (key ? t(key) : []));
}
