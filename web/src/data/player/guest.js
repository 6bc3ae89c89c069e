// Who the player is at a table. The key is not the one that sends scores, since sitting down with
// friends is no agreement to publish those.

import { readLocal, writeLocal } from "../../base/local.js";
import { settings } from "../../base/settings.js";
import { randomHex } from "../saves/save.js";
import { changeProfile, profile, rename } from "./profile.js";

/** @typedef {{id: string, names: string, kept: number, playing?: boolean}} Visited `kept` is the last round in History */
/** @typedef {{key: string, name: string, tables: Visited[]}} Guest */

const REMEMBERED_TABLES = 8;

/** With no key if there has been none, or its entries were deleted. @returns {Guest} */
export function guest() {
  const kept = /** @type {Guest | null} */ (readLocal("friends"));
  const known =
    kept && profile().others.includes(kept.key) ? kept : { key: "", name: "", tables: [] };
  return { ...known, name: profile().name || known.name };
}

/** @param {Partial<Guest>} changed */
const change = (changed) => writeLocal("friends", { ...guest(), ...changed });

/** The key goes in the profile too, so that "Delete my entries" covers it. @param {string} name */
export function signIn(name) {
  const key = guest().key || randomHex(16);
  changeProfile({ others: [...new Set([...profile().others, key])] });
  change({ key, name });
  return { player: key, name, portrait: settings.portrait };
}

/** Once a table has taken the player under this name, which then serves everywhere. @param {string} id @param {string} name */
export function noteSeated(id, name) {
  if (!profile().name) rename(name.trim());
  noteTable(id, {});
}

/** @param {string} id */
export const visitTo = (id) => guest().tables.find((table) => table.id === id);

/** @param {string} id @param {Partial<Visited> | null} changes null to forget it */
export function noteTable(id, changes) {
  const latest = changes ? [{ id, names: "", kept: 0, ...visitTo(id), ...changes }] : [];
  const others = guest().tables.filter((table) => table.id !== id);
  change({ tables: [...latest, ...others].slice(0, REMEMBERED_TABLES) });
}
