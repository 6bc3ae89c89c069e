// The one place that says when a ranked attempt counts, and when a day's deals are secret.
import { closesAt, today } from "../days.js";
import { loadSave } from "./saves.js";
import { inProgress, rankedId } from "./shape.js";

/** @import {Save} from "../types.js" */

/** A ranked attempt that ended, or could still end, before its day closed. @param {Save} save */
export const isInTime = ({ kind, summary, updated }) =>
  kind === "ranked" && (summary.over ? updated : Date.now()) < closesAt(summary.date ?? "");

/** @param {Save} save */
export const isLiveAttempt = (save) => isInTime(save) && inProgress(save);

/** Whether only the ranked attempt may show this day's cards. @param {string | null | undefined} day */
export async function dealsAreSecret(day) {
  if (!day) return false;
  const attempt = await loadSave(rankedId(day));
  return attempt ? isLiveAttempt(attempt) : day >= today();
}
