// Talking to the leaderboard, if the site has one. A score waits in its save until it is taken.

import { siteUrl } from "../assets.js";
import { t } from "../i18n.js";
import { Problem } from "../problem.js";
import { profile, setProfile } from "../storage/profile.js";
import { allSaves, amendSave } from "../storage/saves.js";
import { notifyOnce } from "../ui/notices.js";

/** @import {Save} from "../types.js" */
/**
 * @typedef {{status: string, id: number, level: string, score: number, rank?: number,
 *   players?: number, percentile?: number}} Standing
 * @typedef {{closed: boolean, players: number, histogram: {score: number, players: number}[],
 *   entries: {rank: number, name: string, score: number, id: number}[]}} Board
 */

const ADDRESS = document.querySelector("meta[name=leaderboard]")?.getAttribute("content");
const [FIRST_WAIT, LONGEST_WAIT, PATIENCE] = [5_000, 600_000, 15_000];

export const hasLeaderboard = Boolean(ADDRESS);
export const takesPart = () => hasLeaderboard && Boolean(profile());
/** Fires "change" when a submission has been answered. */
export const outbox = new EventTarget();
let wait = FIRST_WAIT;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let nextTry;

/** Throws a Problem whose `code` is set if the server itself refused. @param {string} path @param {RequestInit} [options] */
async function call(path, options) {
  const url = new URL(`api/${path}`, siteUrl(ADDRESS ?? ""));
  const response = await fetch(url, { signal: AbortSignal.timeout(PATIENCE), ...options }).catch(
    () => null,
  );
  const data = await response?.json().catch(() => null);
  if (response?.ok && data) return data;
  throw new Problem({ key: "error.leaderboard", code: data?.code ?? "" });
}

/** @param {unknown} error */
const refusalOf = (error) => (error instanceof Problem ? String(error.about.code) : "");

const signed = () => ({ headers: { authorization: `Bearer ${profile()?.secret}` } });

/** @param {string} day @param {string} level @returns {Promise<Board>} */
export const fetchBoard = (day, level) =>
  call(`boards/${day}/${level}.json`, { cache: "no-cache" });

/** @param {string} day @param {string} level @param {number} id */
export const fetchReplay = (day, level, id) => call(`replays/${day}/${level}/${id}.json`);

/** Null if there is none, or no way to ask. @param {string} day @returns {Promise<Standing | null>} */
export const fetchStanding = async (day) =>
  profile() && call(`me/${day}`, signed()).catch(() => null);

export async function deleteEntries() {
  await call("me", { ...signed(), method: "DELETE" });
  setProfile(null);
  for (const save of await allSaves()) {
    if (save.submission) await amendSave(save.id, { submission: undefined, refusal: undefined });
  }
}

/** Returns whether the server answered. @param {Save} save */
async function submit({ id, record }) {
  // No content type, so that the browser needs no preflight.
  const body = JSON.stringify({ player: profile()?.secret, name: profile()?.name, record });
  try {
    await amendSave(id, { submission: (await call("scores", { method: "POST", body })).status });
  } catch (error) {
    // "early" passes by itself, when the server reaches the midnight that this device has.
    if (!refusalOf(error) || refusalOf(error) === "early") return false;
    await amendSave(id, { submission: "refused", refusal: refusalOf(error) });
  }
  return true;
}

export async function sendQueued() {
  clearTimeout(nextTry);
  const queued = profile() ? (await allSaves()).filter((save) => save.submission === "queued") : [];
  const answered = await Promise.all(queued.map(submit));
  if (answered.includes(false)) {
    clearTimeout(nextTry);
    nextTry = setTimeout(sendQueued, wait * (1 + Math.random() / 2));
    wait = Math.min(LONGEST_WAIT, 2 * wait);
  } else wait = FIRST_WAIT;
  outbox.dispatchEvent(new Event("change"));
}

/** @param {Save} save */
export async function queue(save) {
  await amendSave(save.id, { submission: "queued", refusal: undefined });
  await sendQueued();
}

/** Better to hear of an outdated page before the ranked attempt than after it. */
async function checkVersion() {
  const health = await call("health").catch(() => null);
  if (health && !ASSETS.opponents.includes(health.opponent)) notifyOnce(t("update.needed"));
}

export function joinLeaderboard() {
  if (!hasLeaderboard) return;
  addEventListener("online", sendQueued);
  sendQueued();
  checkVersion();
}
