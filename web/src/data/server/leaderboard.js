// The leaderboard's routes, if the site has one.

import { UserError } from "../../base/errors.js";
import { readLocal, writeLocal } from "../../base/local.js";
import { keysOf, profile } from "../player/profile.js";
import { call, hasLeaderboard } from "./server.js";

/** @import {GameRecord, Summary} from "../../base/types.js" */

export const takesPart = () => hasLeaderboard && Boolean(profile().secret && profile().name);

/** @param {unknown} error */
function nullIfUnknown(error) {
  if (error instanceof UserError && error.about.status === 404) return null;
  throw error;
}

/** The server's last answer comes first, since the page may be a stored or a static one. */
export const offersFriends = () =>
  hasLeaderboard &&
  Boolean(
    readLocal("server")?.friends ??
      document.querySelector("meta[name=friends]")?.getAttribute("content"),
  );

export async function fetchHealth() {
  const health = await call("GET /health", {});
  if (health.friends !== offersFriends()) writeLocal("server", { friends: health.friends });
  return health;
}

/** @param {string} day @param {string} level */
export const fetchBoard = (day, level) =>
  call("GET /boards/{day}/{level}.json", { path: { day, level }, cache: "no-cache" });

/** @param {string} day @param {string} level @param {number} entry */
export const fetchReplay = (day, level, entry) =>
  call("GET /replays/{day}/{level}/{entry}.json", { path: { day, level, entry } });

/**
 * The day's entry under any of the player's keys.
 * @param {string} day
 * @param {Summary} [result] that it must have: two keys may hold two matches
 */
export async function fetchStanding(day, result) {
  for (const key of keysOf(profile())) {
    const standing = await call("GET /me/{day}", { path: { day }, key }).catch(nullIfUnknown);
    const { level, score } = result ?? standing ?? {};
    if (standing && standing.level === level && standing.score === score) return standing;
  }
  return null;
}

/** Whether another device has deleted this key's entries, and which were refused. @param {string} key */
export const fetchLostEntries = (key) => call("GET /me", { key });

/** @param {string} key */
export const deleteEntriesOf = (key) => call("DELETE /me", { key });

/** @param {GameRecord} record */
export function postScore(record) {
  const { secret, name } = profile();
  return call("POST /scores", { body: { player: secret ?? "", name, record } });
}
