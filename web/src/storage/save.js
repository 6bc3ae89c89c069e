// Making a save, and telling what state one is in.

import { DAILY_PREFIX, KINDS, SAVE_FORMAT } from "../../generated/constants.js";
import { closesAt } from "../base/days.js";

/** @import {Recorded, Save} from "../base/types.js" */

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

/** @param {Save} save */
export const inProgress = (save) => !save.summary.over && !save.abandoned;

/** What its kind of play allows. @param {Pick<Save, "kind">} save */
export const allows = ({ kind }) => KINDS[/** @type {keyof typeof KINDS} */ (kind)] ?? KINDS.retry;

/** A match or game from its first card, as opposed to a puzzle or a lesson. @param {Save} save */
export const isCounted = (save) => allows(save).counted;

/** A ranked attempt that ended, or could still end, before its day closed. @param {Save} save */
export const isInTime = ({ kind, summary, updated }) =>
  allows({ kind }).ranked && (summary.over ? updated : Date.now()) < closesAt(summary.date ?? "");

/** @param {Save} save */
export const isLiveAttempt = (save) => isInTime(save) && inProgress(save);
