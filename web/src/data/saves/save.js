// Making a save, and telling what state one is in.

import { DAILY_PREFIX, KINDS, SAVE_FORMAT } from "../../../generated/constants.js";
import { closesAt, now } from "../../base/days.js";

/** @import {Brief, Match, Recorded, Save} from "../../base/types.js" */

export const UNSENT = { submission: undefined, refusal: undefined };

/** Random hex digits. @param {number} bytes */
export const randomHex = (bytes) =>
  [...crypto.getRandomValues(new Uint8Array(bytes))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");

/** @param {string} day */
export const rankedId = (day) => DAILY_PREFIX + day;

/** @param {Recorded & Pick<Save, "start" | "screen">} reply @param {string} kind @param {string} [id] @returns {Save} */
export const newSave = ({ record, screen, summary, start }, kind, id = randomHex(8)) => ({
  format: SAVE_FORMAT,
  id,
  kind,
  start,
  started: Date.now(),
  updated: Date.now(),
  revision: 1,
  abandoned: false,
  record,
  summary,
  screen,
});

/** @param {Match} save */
export const inProgress = (save) => !save.summary.over && !save.abandoned;

/** What its kind of play allows. @param {Pick<Save, "kind">} save */
export const allows = ({ kind }) => KINDS[/** @type {keyof typeof KINDS} */ (kind)] ?? KINDS.retry;

/** A match or game from its first card, as opposed to a puzzle or a lesson. @param {Match} save */
export const isCounted = (save) => allows(save).counted;

/** A ranked attempt that ended, or could still end, before its day closed. @param {Match} save */
export const isInTime = ({ kind, summary, updated = 0 }) =>
  allows({ kind }).ranked && (summary.over ? updated : now()) < closesAt(summary.date ?? "");

/** @param {Match} save */
export const isLiveAttempt = (save) => isInTime(save) && inProgress(save);

/** Whether a game is dealt and not finished. @param {Brief} save */
export const isMidGame = ({ record, summary }) => record.games.length > summary.results.length;

/** Whether a computer made any of the player's moves. @param {Pick<Save, "summary">} save */
export const hadStandIn = ({ summary }) => summary.results.some(({ standIns }) => standIns?.[0]);

/**
 * Each game that has ended. One that was abandoned has a time but no result, and is lost.
 * @param {Brief} save
 */
export const gamesOf = ({ ended = [], record, summary }) =>
  ended.map((time, index) => ({
    index,
    time,
    outcome: summary.results[index]?.outcome ?? "lost",
    assisted: summary.assisted && index >= (record.unaided ?? 0),
  }));

/** A time for each of so many games: the one that is known, or else this. @param {Pick<Save, "ended">} save @param {number} count @param {number} time */
export const endsOf = ({ ended = [] }, count, time) =>
  Array.from({ length: count }, (_, index) => ended[index] ?? time);

/** @param {Save} save @returns {Save} */
export function abandoned(save) {
  if (!inProgress(save)) return save;
  const ended = endsOf(save, save.record.games.length, Date.now());
  return { ...save, ended, abandoned: true, revision: save.revision + 1 };
}
