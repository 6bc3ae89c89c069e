import { nextDailyAt } from "../days.js";
import { locale, t } from "../i18n.js";
import { h } from "../ui/dom.js";

/** When the next daily begins, by the player's own clock. @param {AbortSignal} signal @param {() => void} [atMidnight] */
export function countdown(signal, atMidnight) {
  const line = h("p", { class: "aside" });
  const first = nextDailyAt();
  function tick() {
    const left = Math.ceil((nextDailyAt() - Date.now()) / 60_000);
    const time = new Date(nextDailyAt()).toLocaleTimeString(locale, { timeStyle: "short" });
    line.textContent = t("daily.next", { hours: Math.floor(left / 60), minutes: left % 60, time });
    if (nextDailyAt() !== first) atMidnight?.();
  }
  tick();
  const timer = setInterval(tick, 5_000);
  signal.addEventListener("abort", () => clearInterval(timer));
  return line;
}
