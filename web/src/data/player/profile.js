// The player's nickname, and their keys to the leaderboard. There is a key only once they have
// agreed to take part.

import { readLocal, writeLocal } from "../../base/local.js";

/** @import {Profile} from "../../base/types.js" */

/** @param {unknown} value @returns {string[]} */
const texts = (value) =>
  Array.isArray(value) ? value.filter((key) => typeof key === "string") : [];

/** @returns {Profile} */
export function profile() {
  const { secret, name, named, others, retired } = readLocal("profile") ?? {};
  return {
    secret: texts([secret])[0] ?? null,
    name: texts([name])[0] ?? "",
    named: Number(named) || 0,
    others: texts(others),
    retired: texts(retired),
  };
}

/** Every key that may have entries. @param {Profile} holder */
export const keysOf = ({ secret, others }) => (secret ? [secret, ...others] : others);

/** @param {Partial<Profile>} changed */
export const changeProfile = (changed) => writeLocal("profile", { ...profile(), ...changed });

/** Later than the last, even if the clock has been put back. @param {string} name */
export function rename(name) {
  const before = profile();
  changeProfile({ name, named: Math.max(Date.now(), before.named + 1) });
  if (name && name !== before.name && keysOf(before).length) writeLocal("renaming", { name });
}

/** A new name that the server has yet to hear of. */
export const unsentName = () => texts([readLocal("renaming")?.name])[0];

/** @param {string} name */
export const noteNameSent = (name) => name === unsentName() && writeLocal("renaming", {});

/** For a key whose entries are deleted. It is remembered, so that no backup brings it back. @param {string} key */
export function retire(key) {
  const { secret, others, retired } = profile();
  if (key === secret) rename("");
  if (key === readLocal("friends")?.key) writeLocal("friends", {});
  changeProfile({
    secret: key === secret ? null : secret,
    others: others.filter((other) => other !== key),
    retired: [...new Set([...retired, key])],
  });
}
