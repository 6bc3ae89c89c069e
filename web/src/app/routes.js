// Every screen, by the address that opens it. A query names one by `view`, or else by a key of its own.

import { UserError } from "../base/errors.js";
import { addTexts } from "../base/i18n.js";
import { loadCoach } from "../data/coach/load.js";
import { hasLeaderboard } from "../data/server/server.js";
import { invitationScreen } from "../screens/daily/invitation.jsx";
import { homeScreen } from "../screens/home/home.jsx";
import { playScreen } from "../screens/play/play.jsx";

/** @import {Route} from "../base/types.js" */

/**
 * @typedef {object} RouteEntry
 * @property {(route: Route) => Promise<import("preact").ComponentType | void>} open gives no view if it has gone elsewhere
 * @property {boolean} [slow] it may have to wait for Python, and so shows that it is loading
 * @property {boolean} [withoutPython] it works even if Python cannot start
 */

/** @template Bundle @param {string} file @param {() => Promise<Bundle>} load */
const bundle = (file, load) => () =>
  load().catch(() => Promise.reject(new UserError({ key: "error.download", file })));

// These are bundled apart, so that home and the table start sooner.
export const loadPages = bundle("pages.js", () => import("./late/pages.js"));
export const loadReview = bundle(
  "review.js",
  async () => (await Promise.all([import("./late/review.js"), loadCoach()]))[0],
);
const loadFriends = bundle(
  "friends.js",
  async () => (await Promise.all([import("./late/friends.js"), addTexts(ASSETS.friendsTexts)]))[0],
);

/** @param {keyof Awaited<ReturnType<typeof loadPages>>} name @returns {RouteEntry} */
const page = (name) => ({ open: async (route) => (await loadPages())[name](route) });

/** @param {keyof Awaited<ReturnType<typeof loadReview>>} name @returns {RouteEntry} */
const coached = (name) => ({
  open: async (route) => (await loadReview())[name](route),
  slow: true,
});

/** @param {keyof Awaited<ReturnType<typeof loadFriends>>} name @returns {RouteEntry} */
const friends = (name) => ({
  async open(route) {
    if (!hasLeaderboard) throw new UserError({ key: "error.no_server" });
    return (await loadFriends())[name](route);
  },
  withoutPython: true,
});

/** @type {Record<string, RouteEntry>} */
const ROUTES = {
  challenge: { open: invitationScreen },
  table: friends("tableScreen"),
  join: friends("joinScreen"),
  circle: friends("circleScreen"),
  play: { open: playScreen, slow: true },
  "view=table": page("setupScreen"),
  "view=friends": friends("friendsScreen"),
  "view=learn": page("learnScreen"),
  "view=rules": page("rulesScreen"),
  "view=puzzles": coached("puzzlesScreen"),
  "view=practice": coached("practiceScreen"),
  "view=review": coached("reviewScreen"),
  "view=you": page("youScreen"),
  "view=stats": page("statsScreen"),
  "view=progress": coached("progressScreen"),
  "view=history": page("historyScreen"),
  "view=settings": page("settingsScreen"),
  "view=archive": page("archiveScreen"),
  "view=board": page("boardScreen"),
};

/** @param {URLSearchParams} params @returns {RouteEntry} */
export function routeFor(params) {
  const view = `view=${params.get("view")?.trim().toLowerCase()}`;
  return ROUTES[Object.keys(ROUTES).find((key) => params.has(key)) ?? view] ?? { open: homeScreen };
}
