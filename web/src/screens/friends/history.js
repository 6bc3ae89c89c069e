// What the device keeps of a table: the way back to it, and its finished rounds.

import { noteTable, visitTo } from "../../data/player/guest.js";
import { endsOf, newSave } from "../../data/saves/save.js";
import { addSave } from "../../data/saves/saves.js";
import { orNotify } from "../../ui/notices.js";
import { go, HOME } from "../../ui/router.js";

/** @import {TableForPage, TableState} from "../../base/types.js" */
/** @import {Connection} from "./connection.js" */

/** @param {string} table @param {number} round */
export const roundId = (table, round) => `friends/${table.slice(0, 12)}/${round}`;

/** @param {string} id @param {TableState | TableForPage} table */
export async function noteVisit(id, table) {
  if ("finished" in table && table.finished) {
    const { round, summary } = table.finished;
    const save = newSave({ ...table.finished, start: 0 }, "friends", roundId(id, round));
    await addSave({ ...save, ended: endsOf(save, summary.results.length, save.updated) });
    if (visitTo(id)?.kept !== round) noteTable(id, { kept: round });
  }
  const names = table.people
    .flatMap((one, seat) => (one && seat !== table.seat ? one.name : []))
    .join(", ");
  const [visit, playing] = [visitTo(id), table.state === "playing"];
  if (names !== visit?.names || playing !== visit.playing) noteTable(id, { names, playing });
}

/** For good. @param {Connection} connection */
export async function leaveTable(connection) {
  noteTable(connection.id, { playing: false }); // Home is drawn before the server answers
  orNotify(connection.leave().then(() => noteTable(connection.id, null)));
  await go(HOME, { replace: true });
}
