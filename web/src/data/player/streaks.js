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
 * unless it is still to come. A later daily, played first, does not end it.
 * @param {Attempts} attempts
 */
export function streaks({ dailies, unfinished = {} }) {
  const runs = runsOf(dailies);
  /** @param {string} day */
  const canFinish = (day) =>
    unfinished[day] ? unfinished[day] === "open" && now() < closesAt(day) : day >= earliestDay();
  /** @type {{current: number, due?: string}} */
  let standing = { current: 0 };
  for (const [at, daily] of dailies.entries()) {
    const run = runs[at] ?? 0;
    // With the clock put back, results from days still to come are left out.
    const goesOn = runs[at + 1] === run + 1 && (dailies[at + 1]?.date ?? "") <= latestDay();
    if (goesOn || daily.date > latestDay() || run < standing.current) continue;
    const next = [today(), daysAfter(daily.date, 1)].find(
      (date) => leadsTo(daily, { date, zone: zoneNow() }) && canFinish(date),
    );
    if (next) standing = { current: run, due: next <= today() ? next : undefined };
  }
  return { ...standing, best: runs.reduce((most, run) => Math.max(most, run), 0) };
}
