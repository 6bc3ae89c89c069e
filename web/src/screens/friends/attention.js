// Keeping a player at the table: the screen stays on, and their turn is hard to miss.

import { useState } from "preact/hooks";
import { t } from "../../base/i18n.js";
import { feedback, unlockSound } from "../../table/sound.js";
import { useJob } from "../../ui/follow.js";
import { notify } from "../../ui/notices.js";

const REMINDERS = [15_000, 45_000];

export function useHidden() {
  const [hidden, setHidden] = useState(document.hidden);
  useJob(
    (signal) =>
      document.addEventListener("visibilitychange", () => setHidden(document.hidden), { signal }),
    [],
  );
  return hidden || document.hidden;
}

/** A browser lets go of the lock when the page is hidden, so `wanted` must follow that. @param {boolean} wanted */
export function useWakeLock(wanted) {
  /** @param {AbortSignal} signal */
  async function hold(signal) {
    const lock = await navigator.wakeLock?.request("screen");
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  }
  useJob((signal) => wanted && hold(signal).catch(() => {}), [wanted]); // refused on a low battery
}

/** @param {number | false} turn the ply at which the table waits for the player, if it does */
export function useNudges(turn) {
  function remind() {
    feedback("nudge");
    notify(t("friends.nudge"));
  }
  /** @param {AbortSignal} signal */
  function nudge(signal) {
    unlockSound();
    feedback(document.hidden ? "nudge" : "turn");
    const timers = REMINDERS.map((time) => setTimeout(remind, time));
    signal.addEventListener("abort", () => timers.forEach(clearTimeout));
  }
  useJob((signal) => turn !== false && nudge(signal), [turn]);
}
