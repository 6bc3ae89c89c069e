import { nextDailyAt } from "../base/days.js";
import { locale, t } from "../base/i18n.js";
import { h } from "./dom.js";
import { everyFewSeconds } from "./timer.js";

/** When the next daily begins, by the player's own clock. @param {AbortSignal} signal */
export function countdown(signal) {
  const line = h("p", { class: "aside" });
  function tick() {
    const left = Math.ceil((nextDailyAt() - Date.now()) / 60_000);
    const time = new Date(nextDailyAt()).toLocaleTimeString(locale, { timeStyle: "short" });
    line.textContent = t("daily.next", { hours: Math.floor(left / 60), minutes: left % 60, time });
  }
  tick();
  everyFewSeconds(signal, tick);
  return line;
}
