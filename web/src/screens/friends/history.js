// What the device keeps of its tables: the way back to each, and their finished rounds.

import { guest, noteTable, visitTo } from "../../data/player/guest.js";
import { endsOf, newSave } from "../../data/saves/save.js";
import { addSave, changeSave, listSaves, loadSave } from "../../data/saves/saves.js";
import { forgetRound, seenDeal } from "./evidence.js";
import { isRefusal, request } from "./requests.js";

/** @import {FinishedRound, Save, TableState} from "../../base/types.js" */

const MINUTE = 60_000;

/** @param {string} table @param {number} round */
export const roundId = (table, round) => `friends/${table.slice(0, 12)}/${round}`;

/** @param {string} id @param {FinishedRound} finished @param {number} [time] when it ended */
export async function keepRound(id, { round, record, summary, seed_parts }, time = Date.now()) {
  const [name, seen] = [roundId(id, round), seenDeal(id, round)];
  const old = await loadSave(name);
  if (JSON.stringify(old?.record.games) === JSON.stringify(record.games)) return;
  // A server that was restored from a backup counts its rounds again.
  if (old) await addSave({ ...old, id: `${name}/${old.started}` });
  /** @type {Save} */
  const save = {
    ...newSave({ record, summary, start: 0 }, "friends", name),
    started: time,
    updated: time,
    ended: endsOf({}, summary.results.length, time),
    ...(seen && { evidence: { ...seen, seedParts: seed_parts } }),
  };
  await changeSave(name, () => save);
  forgetRound(id, round);
}

/** Those that ended while the player was not at the table. */
export async function collectRounds() {
  const { key } = guest();
  const { rounds } = await request("GET /rounds", { key });
  const kept = rounds.length ? await listSaves("friends", { count: 2 * rounds.length + 100 }) : [];
  const ids = new Set(kept.map(({ id }) => id));
  for (const { table, round, ended } of rounds) {
    if (ids.has(roundId(table, round))) continue;
    const finished = await request("GET /rounds/{table}/{round}", { path: { table, round }, key });
    await keepRound(table, finished, Math.min(Date.now(), Math.round(1000 * ended)));
  }
}

/** @param {string} id @param {TableState} table */
export function noteVisit(id, { people, seat, state }) {
  const names = people.flatMap((one, at) => (one && at !== seat ? one.name : [])).join(", ");
  const [visit, visited] = [visitTo(id), Date.now()];
  const isRecent = visit && !visit.leaving && visited - (visit.visited ?? 0) < MINUTE;
  if (!isRecent || names !== visit.names || state !== visit.state)
    noteTable(id, { names, state, visited, leaving: false });
}

/** Tells the server what it has missed, and learns what the device has. Whatever fails is left for next time. */
export async function catchUp() {
  const { key, tables } = guest();
  try {
    for (const { id } of tables.filter(({ leaving }) => leaving)) {
      await request("DELETE /tables/{table}/seats", { path: { table: id }, key }).catch((error) => {
        if (!isRefusal(error)) throw error;
      });
      noteTable(id, null);
    }
    if (key) await collectRounds();
  } catch {
    if (guest().tables.some(({ leaving }) => leaving)) setTimeout(catchUp, MINUTE / 6);
  }
}

/** For good, even with no signal. @param {string} id */
export function leaveTable(id) {
  noteTable(id, { leaving: true });
  catchUp();
}
