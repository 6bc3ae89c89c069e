// Every screen, by the address that opens it. A query names one by `view`, or else by a key of its own.

import { COACH_VERSION } from "../../generated/constants.js";
import { UserError } from "../base/errors.js";
import { withTexts } from "../base/i18n.js";
import { loadCoach } from "../data/coach/load.js";
import { prefetch } from "../data/python/client.js";
import { hasLeaderboard } from "../data/server/server.js";
import { homeScreen } from "../screens/home/home.jsx";
import { loadResult } from "../screens/play/game-table.jsx";
import { playScreen } from "../screens/play/play.jsx";

/** @import {Route} from "../base/types.js" */

/**
 * @typedef {object} RouteEntry
 * @property {(route: Route) => Promise<import("preact").ComponentType | void>} open gives no view if it has gone elsewhere
 * @property {boolean} [withoutPython] it works even if Python cannot start
 */

// These are bundled apart, so that home and the table start sooner.
export const loadPages = withTexts(
  "pages",
  withTexts("daily", () => import("./late/pages.js")),
);
export const loadReview = async () =>
  (await Promise.all([import("./late/review.js"), loadCoach()]))[0];
const loadAnalysis = withTexts("analysis", async () => {
  prefetch("board");
  prefetch("views");
  prefetch(`${COACH_VERSION}-classic`);
  return (await Promise.all([import("./late/analysis.js"), loadCoach()]))[0];
});
// With the result, since a phone at a table is expected to lose its signal.
export const loadFriends = withTexts("friends", async () => {
  return (await Promise.all([import("./late/friends.js"), loadResult()]))[0];
});

/** @template {string} Name @param {() => Promise<Record<Name, RouteEntry["open"]>>} load @param {NoInfer<Name>} name @returns {RouteEntry} */
const from = (load, name) => ({ open: async (route) => (await load())[name](route) });

/** @param {`${"table" | "join" | "circle" | "friends"}Screen`} name @returns {RouteEntry} */
const friends = (name) => ({
  async open(route) {
    if (!hasLeaderboard) throw new UserError({ key: "error.no_server" });
    return (await loadFriends())[name](route);
  },
  withoutPython: true,
});

/** @type {Record<string, RouteEntry>} */
const ROUTES = {
  challenge: from(loadPages, "invitationScreen"),
  table: friends("tableScreen"),
  join: friends("joinScreen"),
  circle: friends("circleScreen"),
  play: { open: playScreen },
  "view=table": from(loadPages, "setupScreen"),
  "view=friends": friends("friendsScreen"),
  "view=learn": from(loadPages, "learnScreen"),
  "view=rules": from(loadPages, "rulesScreen"),
  "view=puzzles": from(loadReview, "puzzlesScreen"),
  "view=practice": from(loadReview, "practiceScreen"),
  "view=review": from(loadReview, "reviewScreen"),
  "view=analysis": from(loadAnalysis, "analysisScreen"),
  "view=enter": from(loadAnalysis, "entryScreen"),
  "view=you": from(loadPages, "youScreen"),
  "view=stats": from(loadPages, "statsScreen"),
  "view=progress": from(loadReview, "progressScreen"),
  "view=history": from(loadPages, "historyScreen"),
  "view=settings": from(loadPages, "settingsScreen"),
  "view=archive": from(loadPages, "calendarScreen"),
  "view=board": from(loadPages, "boardScreen"),
};

/** @param {URLSearchParams} params @returns {RouteEntry} */
export function routeFor(params) {
  const usual = location.hash.startsWith("#position=") ? "analysis" : "";
  const view = `view=${params.get("view")?.trim().toLowerCase() ?? usual}`;
  return ROUTES[Object.keys(ROUTES).find((key) => params.has(key)) ?? view] ?? { open: homeScreen };
}
