// How a match is named, wherever it is shown.

import { RULE_NAMES } from "../../../generated/constants.js";
import { dayNumber, nextDailyAt, now } from "../../base/days.js";
import { hasText, t } from "../../base/i18n.js";
import { opponentName } from "../../base/opponents.js";
import { puzzleDay } from "../player/puzzles.js";
import { allows, hadStandIn, isInTime } from "../saves/save.js";

/** @import {Match, Save, Summary} from "../../base/types.js" */

/** As links name them. @param {Record<string, unknown>} rules */
export const ruleNames = (rules) =>
  Object.entries(RULE_NAMES).flatMap(([name, rule]) =>
    Object.entries(rule).every(([key, value]) => rules[key] === value) ? name : [],
  );

/** Only such a table has matches, a score and a rating. @param {Pick<Save, "summary">} save */
export const isForTwo = ({ summary }) => !summary.rules.seats;

/** The points, or where there are none, how the game went. @param {Match} save */
export function scoreOf(save) {
  const { score, results } = save.summary;
  if (hadStandIn(save)) return t("result.played_for_you");
  if (isForTwo(save)) return t("points", { count: score });
  return results[0] ? t(`outcome.${results[0].outcome}`) : "";
}

/** What sets a table apart from the classic one. @param {Record<string, unknown>} rules */
export const tableTags = (rules) => [
  ...(rules.seats ? [t("tag.seats", { count: rules.seats })] : []),
  ...(rules.pack ? [t("seat.cards", { count: rules.pack })] : []),
  ...ruleNames(rules).map((name) => t(`tag.${name}`)),
];

/** @param {Pick<Summary, "level" | "levels">} summary */
export const opponentsLabel = ({ level, levels }) =>
  levels.length ? t("tag.mixed") : opponentName(level);

/** @param {string} day */
export const dailyName = (day) => t("daily.numbered", { number: dayNumber(day) });

/** @param {Match} save */
export function titleOf({ id, kind, summary }) {
  const number = /^puzzle\/n(\d+)/.exec(id)?.[1];
  if (number) return t("puzzles.numbered", { number });
  const day = puzzleDay(id);
  if (day) return t("puzzles.daily", { number: dayNumber(day) });
  if (hasText(`kind.${kind}`)) return t(`kind.${kind}`);
  if (summary.date) return dailyName(summary.date);
  return t(`mode.${summary.mode}`);
}

/** What it counts as, and what sets its table apart. @param {Match} save */
export function conditionsOf(save) {
  const { summary } = save;
  const { counted, ranked } = allows(save);
  const keys = [
    summary.date && counted && !ranked && "tag.practice",
    ranked && (isInTime(save) ? "tag.ranked" : "tag.late"),
    summary.assisted && "tag.assisted",
    summary.calledOff && "tag.called_off",
  ];
  return [...keys.flatMap((key) => (key ? t(key) : [])), ...tableTags(summary.rules)];
}

/** Whom it is against, and its conditions. @param {Match} save */
export const tagsOf = (save) => [
  ...(allows(save).level
    ? [opponentsLabel(save.summary)]
    : (save.record?.names?.filter(Boolean) ?? [])),
  ...conditionsOf(save),
];

/** @param {Match} save */
export const fullName = (save) => [titleOf(save), ...tagsOf(save)].join(" · ");

/** By the player's own clock. */
export function untilNextDaily() {
  const left = Math.ceil((nextDailyAt() - now()) / 60_000);
  return t("daily.next", { hours: Math.floor(left / 60), minutes: left % 60 });
}
