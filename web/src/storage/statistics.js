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

/** Games and matches, for the statistics. @param {Save[]} saves */
export function totals(saves) {
  const counts = { won: 0, lost: 0, drawn: 0, matchesWon: 0, matchesLost: 0 };
  for (const { summary } of saves.filter(isCounted)) {
    for (const { outcome } of summary.results) counts[outcome]++;
    if (summary.over && summary.mode !== "game")
      counts[summary.bonus ? "matchesWon" : "matchesLost"]++;
  }
  return counts;
}
