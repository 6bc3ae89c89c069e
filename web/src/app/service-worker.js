// Keeps one whole version of the site. A new one installs beside it, and takes over only when
// every tab of the old one has closed or the player asks.
import { addPlugins, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";
import { isMissing } from "../base/missing.js";

const worker = /** @type {any} */ (self);

/** @param {Request} request @param {Response} response */
const isWrong = (request, response) =>
  !/\/(index\.html)?$/.test(new URL(request.url).pathname) && isMissing(response);

addPlugins([
  {
    // The wrong answer may be the browser's cached one. If not, installing fails until next visit.
    async fetchDidSucceed({ request, response }) {
      if (!isWrong(request, response)) return response;
      const again = await fetch(request.url, { cache: "reload" });
      if (isWrong(request, again)) throw new Error(`${request.url} is missing`);
      return again;
    },
    // An earlier version may have stored one, under a name that has not changed.
    cachedResponseWillBeUsed: async ({ request, cachedResponse }) =>
      cachedResponse && !isWrong(request, cachedResponse) ? cachedResponse : null,
  },
]);
precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/./] });

// An old version of the computer, or the published interpreter, is stored once it has been needed.
const plugins = [
  {
    cacheWillUpdate: async (/** @type {{response: Response}} */ { response }) =>
      isMissing(response) ? null : response,
  },
];
registerRoute(/\.whl$|\/assets\/published-/, new CacheFirst({ cacheName: "versions", plugins }));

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
