// The leaderboard's routes, if the site has one.

import { siteUrl } from "../base/assets.js";
import { UserError } from "../base/errors.js";
import { readLocal, writeLocal } from "../base/local.js";
import { keysOf, profile } from "../storage/profile.js";

/**
 * @typedef {{status: "pending" | "verified" | "refused", id: number, row?: number, name?: string,
 *   level: string, score: number, rank?: number, players?: number, rows?: number,
 *   percentile?: number}} Standing
 * @typedef {{rank: number, name: string, score: number, id: number, count?: number}} Entry
 * @typedef {{closed: boolean, players: number, histogram: {score: number, players: number, rows?: number}[],
 *   entries: Entry[]}} Board
 */

const ADDRESS = document.querySelector("meta[name=leaderboard]")?.getAttribute("content");
const PATIENCE = 15_000;

export const hasLeaderboard = Boolean(ADDRESS);
export const takesPart = () => hasLeaderboard && Boolean(profile().secret && profile().name);

/** @param {string} path */
export const apiUrl = (path) => new URL(`api/${path}`, siteUrl(ADDRESS ?? ""));

/** Throws a UserError whose `code` is set if the server itself refused. @param {string} path @param {RequestInit} [options] */
export async function call(path, options) {
  const response = await fetch(apiUrl(path), {
    signal: AbortSignal.timeout(PATIENCE),
    ...options,
  }).catch(() => null);
  const data = await response?.json().catch(() => null);
  if (response?.ok && data) return data;
  const status = data ? (response?.status ?? 0) : 0;
  throw new UserError({ key: "error.leaderboard", code: data?.code ?? "", status });
}

/** @param {unknown} error */
function nullIfUnknown(error) {
  if (error instanceof UserError && [404, 405].includes(Number(error.about.status))) return null;
  throw error;
}

/** @param {string} key */
export const signed = (key) => ({ headers: { authorization: `Bearer ${key}` } });

/** `durak serve` says so in the page. A static host's page asks, and remembers. */
export const offersFriends = () =>
  hasLeaderboard &&
  Boolean(
    document.querySelector("meta[name=friends]")?.getAttribute("content") ||
      readLocal("server")?.friends,
  );

/** @returns {Promise<{opponent: string}>} */
export async function fetchHealth() {
  const health = await call("health");
  if (Boolean(health.friends) !== offersFriends()) {
    writeLocal("server", { friends: Boolean(health.friends) });
    dispatchEvent(new Event("server"));
  }
  return health;
}

/** @param {string} day @param {string} level @returns {Promise<Board>} */
export const fetchBoard = (day, level) =>
  call(`boards/${day}/${level}.json`, { cache: "no-cache" });

/** @param {string} day @param {string} level @param {number} id */
export const fetchReplay = (day, level, id) => call(`replays/${day}/${level}/${id}.json`);

/**
 * The day's entry under any of the player's keys.
 * @param {string} day
 * @param {{level: string, score: number}} [result] that it must have: two keys may hold two matches
 * @returns {Promise<Standing | null>}
 */
export async function fetchStanding(day, result) {
  for (const key of keysOf(profile())) {
    const standing = await call(`me/${day}`, signed(key)).catch(nullIfUnknown);
    const { level, score } = result ?? standing ?? {};
    if (standing && standing.level === level && standing.score === score) return standing;
  }
  return null;
}

/** Whether another device has deleted this key's entries. @param {string} key @returns {Promise<boolean>} */
export const wasDeleted = async (key) =>
  Boolean((await call("me", signed(key)).catch(nullIfUnknown))?.deleted);

/** @param {string} key */
export const deleteEntriesOf = (key) => call("me", { ...signed(key), method: "DELETE" });

/** @param {import("../base/types.js").GameRecord} record @returns {Promise<Pick<Standing, "status">>} */
export function postScore(record) {
  const { secret, name } = profile();
  // No content type, so that the browser needs no preflight.
  return call("scores", { method: "POST", body: JSON.stringify({ player: secret, name, record }) });
}
