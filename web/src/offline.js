// Installing for offline play, and offering an update when one is ready.
import { t } from "./i18n.js";
import { notify } from "./ui/notices.js";

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

export async function installOffline() {
  try {
    registration = await navigator.serviceWorker.register("sw.js");
    navigator.serviceWorker.addEventListener("message", () => notify(t("update.other_tabs")));
  } catch {
    // Plain HTTP and some private modes have no service workers. The game plays online.
  }
}

export const updateIsReady = () => Boolean(registration?.waiting && registration.active);

export const lookForUpdate = () => registration?.update().catch(() => {});

export function applyUpdate() {
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  registration?.waiting?.postMessage("update");
}
