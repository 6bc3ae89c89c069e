// How a match is named, wherever it is shown.

import { RULE_NAMES } from "../../generated/constants.js";
import { dayNumber } from "../base/days.js";
import { hasText, t } from "../base/i18n.js";
import { allows, isInTime } from "../storage/save.js";

/** @import {Save} from "../base/types.js" */

/** As links name them. @param {Record<string, unknown>} rules */
export const ruleNames = (rules) =>
  Object.entries(RULE_NAMES).flatMap(([name, rule]) =>
    Object.entries(rule).every(([key, value]) => rules[key] === value) ? name : [],
  );

/** @param {Save} save */
export function titleOf({ kind, summary }) {
  if (hasText(`kind.${kind}`)) return t(`kind.${kind}`);
  if (summary.date) return t("daily.numbered", { number: dayNumber(summary.date) });
  return t(`mode.${summary.mode}`);
}

/** The level, and whatever sets this match apart. @param {Save} save */
export function tagsOf(save) {
  const { summary } = save;
  const { level, counted, ranked } = allows(save);
  return [
    level && `level.${summary.level}`,
    summary.date && counted && !ranked && "tag.practice",
    ranked && (summary.mixed || !isInTime(save) ? "tag.unranked" : "tag.ranked"),
    summary.assisted && "tag.assisted",
    ...ruleNames(summary.rules).map((name) => `tag.${name}`),
  ].flatMap((key) => (key ? t(key) : []));
}
