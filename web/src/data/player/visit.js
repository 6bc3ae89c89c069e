// The run of single games at one table during this visit.

import { recall, remember } from "../../base/tab.js";
import { ask } from "../python/client.js";
import { listSaves } from "../saves/saves.js";

/** @import {Summary} from "../../base/types.js" */

let visitStart = Date.now();

/** It moves back with the clock, or later games would not count. */
function noteVisit() {
  visitStart = Math.min(visitStart, Date.now(), Number(recall("visit") ?? Infinity));
  remember("visit", visitStart);
}
noteVisit();

/** @param {Summary} table */
const nameOf = ({ level, levels, rules }) => JSON.stringify([level, levels, rules]);

/** Null until a game has ended there, so that nothing waits for Python. @param {Summary} table */
export async function visitTally(table) {
  noteVisit();
  const duraks = (await listSaves("played", { since: visitStart }))
    .filter(({ summary }) => summary.mode === "game" && nameOf(summary) === nameOf(table))
    .flatMap(({ summary }) => summary.results.map((result) => result.duraks));
  const seats = Number(table.rules.seats ?? 2);
  return duraks.length ? ask({ do: "tally", seats, duraks }).catch(() => null) : null;
}
