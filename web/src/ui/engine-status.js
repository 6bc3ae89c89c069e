// Showing how far Python has loaded, and why it could not.
import { refetch } from "../assets.js";
import { engine, startEngine } from "../engine/client.js";
import { say, t } from "../i18n.js";
import { h } from "./dom.js";
import { setFailed } from "./state.js";
import { button } from "./widgets.js";

/** A bar that hides itself once Python is up. @param {AbortSignal} signal */
export function engineProgress(signal) {
  const bar = h("progress", { class: "loading", max: 1, "aria-label": t("loading") });
  const update = () => {
    bar.value = engine.progress;
    bar.hidden = engine.ready;
  };
  engine.changes.addEventListener("change", update, { signal });
  update();
  return bar;
}

export function reportEngineFailures() {
  /** @type {HTMLElement | undefined} */
  let banner;
  let everReady = false;
  async function retry() {
    if (engine.failure?.key !== "error.stalled") await refetch(engine.failure?.file);
    // Reloading also fetches a newer site, but would lose a game that could not be saved.
    if (everReady) startEngine();
    else location.reload();
  }
  engine.changes.addEventListener("change", () => {
    everReady ||= engine.ready;
    setFailed(Boolean(engine.failure));
    banner?.remove();
    if (!engine.failure) return;
    const again = button(t("retry"), retry, { class: "button gold" });
    banner = h("div", { class: "failure", role: "alert" }, h("p", {}, say(engine.failure)), again);
    document.body.append(banner);
    again.focus();
  });
}
