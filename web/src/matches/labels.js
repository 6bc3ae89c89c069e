// How a match is named, wherever it is shown.

import { RULE_NAMES } from "../../generated/constants.js";
import { dayNumber } from "../base/days.js";
import { hasText, t } from "../base/i18n.js";
import { levelLabel } from "../base/opponents.js";
import { allows, isInTime } from "../storage/save.js";

/** @import {Save} from "../base/types.js" */

/** As links name them. @param {Record<string, unknown>} rules */
export const ruleNames = (rules) =>
  Object.entries(RULE_NAMES).flatMap(([name, rule]) =>
    Object.entries(rule).every(([key, value]) => rules[key] === value) ? name : [],
  );

/** Only such a table has matches, a score and a rating. @param {Pick<Save, "summary">} save */
export const isForTwo = ({ summary }) => !summary.rules.seats;

/** The points, or where there are none, how the game went. @param {Save} save */
export function scoreOf(save) {
  const { score, results } = save.summary;
  if (isForTwo(save)) return t("points", { count: score });
  return results[0] ? t(`outcome.${results[0].outcome}`) : "";
}

/** What sets a table apart from the classic one. @param {Record<string, unknown>} rules */
export const tableTags = (rules) => [
  ...(rules.seats ? [t("tag.seats", { count: rules.seats })] : []),
  ...(rules.pack ? [t("seat.cards", { count: rules.pack })] : []),
  ...ruleNames(rules).map((name) => t(`tag.${name}`)),
];

/** @param {Save["summary"]} summary */
export const opponentsLabel = ({ level, levels }) =>
  levels.length ? t("tag.mixed") : levelLabel(level);

/** @param {Save} save */
export function titleOf({ id, kind, summary }) {
  const number = /^puzzle\/n(\d+)/.exec(id)?.[1];
  if (number) return t("puzzles.numbered", { number });
  if (hasText(`kind.${kind}`)) return t(`kind.${kind}`);
  if (summary.date) return t("daily.numbered", { number: dayNumber(summary.date) });
  return t(`mode.${summary.mode}`);
}

/** The level, and whatever sets this match apart. @param {Save} save */
export function tagsOf(save) {
  const { summary } = save;
  const { level, counted, ranked } = allows(save);
  const conditions = [
    summary.date && counted && !ranked && "tag.practice",
    ranked && (summary.mixed || !isInTime(save) ? "tag.unranked" : "tag.ranked"),
    summary.assisted && "tag.assisted",
  ].flatMap((key) => (key ? t(key) : []));
  return [
    ...(level ? [opponentsLabel(summary)] : (save.record.names?.filter(Boolean) ?? [])),
    ...conditions,
    ...tableTags(summary.rules),
  ];
}
