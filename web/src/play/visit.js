// The run of single games at one table during this visit.
import { ask } from "../python/client.js";
import { isCounted } from "../storage/save.js";
import { allSaves } from "../storage/saves.js";

/** @import {Save, Summary, Tally} from "../base/types.js" */
/** @typedef {Pick<Summary, "level" | "levels" | "rules">} Table */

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

/** @param {Table} table */
const nameOf = ({ level, levels, rules }) => JSON.stringify([level, levels, rules]);

/** Null until a game has ended there, so that nothing waits for Python. @param {Save[]} saves @param {Table} table */
export async function visitTally(saves, table) {
  noteVisit();
  const duraks = saves
    .filter((save) => isCounted(save) && save.updated >= visitStart)
    .filter(({ summary }) => summary.mode === "game" && nameOf(summary) === nameOf(table))
    .flatMap(({ summary }) => summary.results.map((result) => result.duraks));
  const seats = Number(table.rules.seats ?? 2);
  return duraks.length ? ask({ do: "tally", seats, duraks }).catch(() => null) : null;
}

/** A table of friends has its own, from the server. @param {Save} save @returns {Promise<Tally | null>} */
export const tallyOf = async (save) => save.tally ?? visitTally(await allSaves(), save.summary);
