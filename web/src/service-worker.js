// Keeps one whole version of the site. A new one installs beside it, and takes over only when
// every tab of the old one has closed or the player asks.
import { precacheAndRoute } from "workbox-precaching";

const worker = /** @type {any} */ (self);

precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/./] });

worker.addEventListener("activate", (/** @type {any} */ event) => {
  event.waitUntil(worker.clients.claim());
});

worker.addEventListener("message", async (/** @type {MessageEvent} */ event) => {
  if (event.data !== "update") return;
  // Taking over deletes the old files, which another tab may be playing on.
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const ours = tabs.filter((/** @type {any} */ tab) =>
    tab.url.startsWith(worker.registration.scope),
  );
  if (ours.length <= 1) worker.skipWaiting();
  else event.source?.postMessage("other-tabs");
});
