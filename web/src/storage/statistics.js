// Figures worked out from the saves. Nothing here is stored.

import { daysAfter, today } from "../base/days.js";
import { isCounted, isInTime } from "./save.js";

/** @import {Save} from "../base/types.js" */

/** Finished ranked attempts, the earliest first. @param {Save[]} saves */
export const rankedResults = (saves) =>
  saves
    .filter((save) => isInTime(save) && save.summary.over)
    .sort((a, b) => a.id.localeCompare(b.id));

/** Days in a row with a finished ranked attempt, up to a day that may still be to play. @param {Save[]} saves */
export function streaks(saves, day = today()) {
  let [run, best, current, last] = [0, 0, 0, ""];
  for (const { summary } of rankedResults(saves)) {
    run = last && daysAfter(last, 1) === summary.date ? run + 1 : 1;
    best = Math.max(best, run);
    last = summary.date ?? "";
    if (last === day || last === daysAfter(day, -1)) current = run;
  }
  return { current, best };
}

/** @param {Save[]} saves */
export function tally(saves) {
  const counts = { won: 0, lost: 0, drawn: 0, matchesWon: 0, matchesLost: 0 };
  for (const { summary } of saves.filter(isCounted)) {
    for (const { outcome } of summary.results) counts[outcome]++;
    if (summary.over && summary.mode !== "game")
      counts[summary.bonus ? "matchesWon" : "matchesLost"]++;
  }
  return counts;
}

let visitStart = Date.now();

/** It moves back with the clock, or later games would not count. */
function noteVisit() {
  visitStart = Math.min(visitStart, Date.now());
  try {
    visitStart = Math.min(visitStart, Number(sessionStorage["durak.visit"] ?? Infinity));
    sessionStorage["durak.visit"] = visitStart;
  } catch {
    // With no storage, a visit ends at a reload.
  }
}
noteVisit();

/** @typedef {Pick<Save["summary"], "level" | "levels" | "rules">} Table */

/** @param {Table} table */
const nameOf = ({ level, levels = [], rules }) => JSON.stringify([level, levels, rules]);

/** The single games played at this table during this visit. @param {Save[]} saves @param {Table} table */
function runAt(saves, table) {
  noteVisit();
  const lately = saves.filter((save) => isCounted(save) && save.updated >= visitStart);
  return lately.filter(
    ({ summary }) => summary.mode === "game" && nameOf(summary) === nameOf(table),
  );
}

/** @param {Save[]} saves @param {Table} table */
export const visitTally = (saves, table) => tally(runAt(saves, table));

/** How often each seat has been the durak at this save's table. @param {Save[]} saves @param {Save} save */
export function capsThisVisit(saves, save) {
  const run = runAt(saves, save.summary);
  const duraks = run.flatMap(({ summary }) => summary.results[0]?.duraks ?? []);
  return save.summary.wins.map((_, seat) => duraks.filter((durak) => durak === seat).length);
}

/** Over the whole match, once the coach has been through every game. @param {Save} save */
export function matchAccuracy({ summary, digests }) {
  let [total, weights] = [0, 0];
  for (const [index] of summary.results.entries()) {
    const digest = digests?.[index + 1];
    if (!digest) return null;
    total += (digest.accuracy ?? 0) * digest.weight;
    weights += digest.weight;
  }
  return weights ? total / weights : null;
}
