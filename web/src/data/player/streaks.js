// Days in a row with a finished daily.

import {
  closesAt,
  dayIn,
  daysAfter,
  earliestDay,
  latestDay,
  now,
  today,
  zoneNow,
} from "../../base/days.js";

/** @typedef {{date: string, started: number, zone?: number}} Played */
/** @typedef {{dailies: Played[], unfinished?: Record<string, "open" | "abandoned">}} Attempts the earliest first */

/**
 * Whoever played a daily a day late by their own clock has not missed that day. This carries a
 * streak over the date line, and over the change from dates in UTC.
 * @param {Played} earlier @param {Pick<Played, "date" | "zone">} later whose zone that clock is read in
 */
function leadsTo(earlier, { date, zone }) {
  const next = daysAfter(earlier.date, 1);
  const wasLate = zone !== undefined && dayIn(earlier.started, zone) === next;
  return date === next || (wasLate && date === daysAfter(next, 1));
}

/** The streak that each one made. @param {Played[]} dailies */
function runsOf(dailies) {
  let run = 0;
  return dailies.map((daily, at) => {
    const earlier = dailies[at - 1];
    run = earlier && leadsTo(earlier, daily) ? run + 1 : 1;
    return run;
  });
}

/** @param {Attempts} attempts @param {string} day */
export const streakOn = ({ dailies }, day) =>
  runsOf(dailies)[dailies.findIndex(({ date }) => date === day)] ?? 0;

/**
 * A streak stands while the day that would continue it can still be finished. That day is `due`,
 * unless it is still to come.
 * @param {Attempts} attempts
 */
export function streaks({ dailies, unfinished = {} }) {
  const runs = runsOf(dailies);
  const best = runs.reduce((most, run) => Math.max(most, run), 0);
  const at = dailies.findLastIndex(({ date }) => date <= latestDay());
  const last = dailies[at];
  if (!last) return { current: 0, best };
  /** @param {string} day */
  const canFinish = (day) =>
    unfinished[day] ? unfinished[day] === "open" && now() < closesAt(day) : day >= earliestDay();
  const next = [today(), daysAfter(last.date, 1)].find(
    (day) => leadsTo(last, { date: day, zone: zoneNow() }) && canFinish(day),
  );
  const due = next && next <= today() ? next : undefined;
  return { current: next ? (runs[at] ?? 0) : 0, best, due };
}
