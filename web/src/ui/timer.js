// Noticing that time has passed, or that the clock has been moved.
import { today } from "../base/days.js";

const INTERVAL = 2_000;

/** Also on coming back to the page, whose timers a phone stops. @param {AbortSignal} signal @param {() => unknown} action */
export function everyFewSeconds(signal, action) {
  if (signal.aborted) return;
  const timer = setInterval(action, INTERVAL);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", action, { signal });
}

/** @param {AbortSignal} signal @param {() => unknown} action */
export function onAnotherDay(signal, action) {
  let day = today();
  everyFewSeconds(signal, () => {
    if (day === today()) return;
    day = today();
    action();
  });
}
