// Showing how far Python has loaded, and why it could not.
import { refetch } from "../base/assets.js";
import { say, t } from "../base/i18n.js";
import { h } from "../ui/dom.js";
import { setFailed } from "../ui/state.js";
import { button } from "../ui/widgets.js";
import { python, startPython } from "./client.js";

/** A bar that hides itself once Python is up. @param {AbortSignal} signal */
export function pythonProgress(signal) {
  const bar = h("progress", { class: "loading", max: 1, "aria-label": t("loading") });
  const update = () => {
    bar.value = python.progress;
    bar.hidden = python.ready;
  };
  python.changes.addEventListener("change", update, { signal });
  update();
  return bar;
}

let tolerating = false;

/** For a view that plays without Python. @param {AbortSignal} signal */
export function tolerateFailures(signal) {
  /** @param {boolean} value */
  const set = (value) => {
    tolerating = value;
    python.changes.dispatchEvent(new Event("change"));
  };
  set(true);
  signal.addEventListener("abort", () => set(false));
}

export function reportPythonFailures() {
  /** @type {HTMLElement | undefined} */
  let banner;
  let everReady = false;
  async function retry() {
    if (python.failure?.key !== "error.stalled") await refetch(python.failure?.file);
    // Reloading also fetches a newer site, but would lose a game that could not be saved.
    if (everReady) startPython();
    else location.reload();
  }
  python.changes.addEventListener("change", () => {
    everReady ||= python.ready;
    setFailed(Boolean(python.failure) && !tolerating);
    banner?.remove();
    if (!python.failure || tolerating) return;
    const again = button(t("retry"), retry, { class: "button gold" });
    banner = h("div", { class: "failure", role: "alert" }, h("p", {}, say(python.failure)), again);
    document.body.append(banner);
    again.focus();
  });
}
