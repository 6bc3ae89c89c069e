// Who the player is at a table. The key is not the one that sends scores, since sitting down with
// friends is no agreement to publish those.
import { readLocal, writeLocal } from "../base/local.js";
import { changeProfile, profile } from "../storage/profile.js";
import { randomHex } from "../storage/save.js";

/** @typedef {{id: string, names: string, kept: number, playing?: boolean}} Visited `kept` is the last round in History */
/** @typedef {{key: string, name: string, tables: Visited[]}} Guest */

const REMEMBERED_TABLES = 8;

/** @type {Guest | null} */
let unstored = null;

/** With no key if there has been none, or its entries were deleted. @returns {Guest} */
export function guest() {
  const kept = unstored ?? /** @type {Guest | null} */ (readLocal("friends"));
  return kept && profile().others.includes(kept.key)
    ? kept
    : { key: "", name: profile().name, tables: [] };
}

/** @param {Partial<Guest>} changes */
function change(changes) {
  const changed = { ...guest(), ...changes };
  unstored = writeLocal("friends", changed) ? null : changed;
}

/** The key goes in the profile too, so that "Delete my entries" covers it. @param {string} name */
export function signIn(name) {
  const key = guest().key || randomHex(16);
  changeProfile({ others: [...new Set([...profile().others, key])] });
  change({ key, name });
  return { player: key, name };
}

/** @param {string} id */
export const visitTo = (id) => guest().tables.find((table) => table.id === id);

/** @param {string} id @param {Partial<Visited> | null} changes null to forget it */
export function noteTable(id, changes) {
  const latest = changes ? [{ id, names: "", kept: 0, ...visitTo(id), ...changes }] : [];
  const others = guest().tables.filter((table) => table.id !== id);
  change({ tables: [...latest, ...others].slice(0, REMEMBERED_TABLES) });
}
