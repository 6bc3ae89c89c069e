// Installing for offline play, and offering an update when one is ready.
import { t } from "../base/i18n.js";
import { notify } from "./notices.js";

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** Fires "change" when `updateIsReady` or `isReadyOffline` may have changed. */
export const updates = new EventTarget();

export async function installOffline() {
  const changed = () => updates.dispatchEvent(new Event("change"));
  const watch = () => registration?.installing?.addEventListener("statechange", changed);
  try {
    registration = await navigator.serviceWorker.register("sw.js");
    navigator.serviceWorker.addEventListener("message", () => notify(t("update.other_tabs")));
    registration.addEventListener("updatefound", watch);
    watch();
    changed();
    await navigator.serviceWorker.ready;
    changed();
  } catch {
    // Plain HTTP and some private modes have no service workers. The game plays online.
  }
}

/** A service worker becomes active only once it has stored the whole site. */
export const isReadyOffline = () =>
  Boolean(registration?.active ?? navigator.serviceWorker?.controller);

export const updateIsReady = () => Boolean(registration?.waiting && registration.active);

export const lookForUpdate = () => registration?.update().catch(() => {});

export function applyUpdate() {
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  registration?.waiting?.postMessage("update");
}
