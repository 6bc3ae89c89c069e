// Who this device is to the leaderboard. It exists only once the player has agreed to take part.
import { readLocal, writeLocal } from "./local.js";

/** @typedef {{secret: string, name: string}} Profile */

/** @type {Profile | null} */
let unstored = null;

/** @returns {Profile | null} */
export function profile() {
  const { secret, name } = readLocal("profile") ?? {};
  return (
    unstored ?? (typeof secret === "string" && typeof name === "string" ? { secret, name } : null)
  );
}

/** @param {Profile | null} value */
export function setProfile(value) {
  unstored = writeLocal("profile", value ?? {}) ? null : value;
}
