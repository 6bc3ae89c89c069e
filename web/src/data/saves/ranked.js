// When a day's deals are secret.

import { earliestDay } from "../../base/days.js";
import { isLiveAttempt, rankedId } from "./save.js";
import { loadSave } from "./saves.js";

/** Whether only the ranked attempt may show this day's cards. @param {string | null | undefined} day */
export async function dealsAreSecret(day) {
  if (!day) return false;
  const attempt = await loadSave(rankedId(day));
  return attempt ? isLiveAttempt(attempt) : day >= earliestDay();
}
