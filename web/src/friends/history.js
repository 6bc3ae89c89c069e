// A finished round goes into History, as a save like any other.
import { newSave } from "../storage/save.js";
import { addSave, loadSave } from "../storage/saves.js";
import { noteTable } from "./guest.js";

/** @param {string} table @param {number} round */
export const roundId = (table, round) => `friends/${table.slice(0, 12)}/${round}`;

/** @param {string} table @param {import("../base/types.js").TableForPage} state */
export async function keepFinished(table, { finished }) {
  if (!finished) return;
  const id = roundId(table, finished.round);
  const save = newSave({ ...finished, start: 0 }, "friends", id);
  if (!(await loadSave(id))) await addSave(save);
  noteTable(table, { kept: finished.round });
}
