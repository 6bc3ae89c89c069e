// Who the player is at a table. The key is not the one that sends scores, since sitting down with
// friends is no agreement to publish those.

import { readLocal, writeLocal } from "../../base/local.js";
import { chosenSettings, settings } from "../../base/settings.js";
import { randomHex } from "../saves/save.js";
import { changeProfile, profile, rename } from "./profile.js";

/**
 * @typedef {object} Visited
 * @property {string} id
 * @property {string} names of the others
 * @property {string} state as the player last saw it
 * @property {number} [visited]
 * @property {boolean} [leaving] the player has left, and the server is still to be told
 */
/** @typedef {{key: string, name: string, tables: Visited[]}} Guest */

const REMEMBERED_TABLES = 8;

/** With no key if there has been none, or its entries were deleted. @returns {Guest} */
export function guest() {
  const kept = /** @type {Guest | null} */ (readLocal("friends"));
  const known =
    kept && profile().others.includes(kept.key) ? kept : { key: "", name: "", tables: [] };
  // A table that was noted by an earlier release says only whether it was `playing`.
  const tables = known.tables.map((table) => ({
    ...table,
    state: table.state ?? ("playing" in table && table.playing ? "playing" : "over"),
  }));
  return { ...known, name: profile().name || known.name, tables };
}

/** @param {Partial<Guest>} changed */
const change = (changed) => writeLocal("friends", { ...guest(), ...changed });

/** The key goes in the profile too, so that "Delete my entries" covers it. */
export function guestKey() {
  const key = guest().key || randomHex(16);
  changeProfile({ others: [...new Set([...profile().others, key])] });
  change({ key });
  return key;
}

/** Whoever has chosen no portrait is given a free one. @param {string} name */
export function signIn(name) {
  const player = guestKey();
  change({ name });
  return { player, name, portrait: chosenSettings.value.portrait ? settings.portrait : undefined };
}

/** Once a table has taken the player under this name, which then serves everywhere. @param {string} id @param {string} name */
export function noteSeated(id, name) {
  if (!profile().name) rename(name.trim());
  noteTable(id, {});
}

export const ownTables = () => guest().tables.filter(({ leaving }) => !leaving);

/** @param {string} id */
export const visitTo = (id) => guest().tables.find((table) => table.id === id);

/** @param {string} id @param {Partial<Visited> | null} changes null to forget it */
export function noteTable(id, changes) {
  const latest = changes ? [{ id, names: "", state: "waiting", ...visitTo(id), ...changes }] : [];
  const others = guest().tables.filter((table) => table.id !== id);
  const all = [...latest, ...others];
  change({ tables: all.filter(({ leaving }, at) => leaving || at < REMEMBERED_TABLES) });
}
