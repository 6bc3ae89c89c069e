// Installing for offline play, and offering an update when one is ready.

import { changes } from "../base/changes.js";
import { t } from "../base/i18n.js";
import { notify } from "../ui/notices.js";

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

const updates = changes();

export async function installOffline() {
  const changed = updates.announce;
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
export function isReadyOffline() {
  updates.follow();
  return Boolean(registration?.active ?? navigator.serviceWorker?.controller);
}

export const updateIsReady = () => isReadyOffline() && Boolean(registration?.waiting);

export const lookForUpdate = () => registration?.update().catch(() => {});

export function applyUpdate() {
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  registration?.waiting?.postMessage("update");
}
