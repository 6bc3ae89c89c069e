import { NEWEST_VERSION } from "../../generated/constants.js";
import { UserError } from "../base/errors.js";
import { addTexts, loadLanguage } from "../base/i18n.js";
import { applyLook } from "../base/settings.js";
import { preloadCourts } from "../cards/face.js";
import { loadCoach } from "../coach/load.js";
import { keptCurrent } from "../pages/current.js";
import { homeView } from "../pages/home.js";
import { invitationView } from "../pages/invitation.js";
import { playView } from "../play/route.js";
import { prepareSound } from "../play/sound.js";
import { prefetch, python, startPython, whenPartsArrive } from "../python/client.js";
import { reportPythonFailures, tolerateFailures } from "../python/status.js";
import { whileLoading } from "../python/waiting.js";
import { joinLeaderboard } from "../social/outbox.js";
import { hasLeaderboard } from "../social/server.js";
import { installOffline } from "../ui/offline.js";
import { watchPresses } from "../ui/press.js";
import { startRouter } from "../ui/router.js";

const SOUND_DELAY = 400; // by when the worker is running by itself

const loadReview = async () => (await Promise.all([import("../review/pages.js"), loadCoach()]))[0];

/** @param {import("../base/types.js").Route} route */
const reviewFor = (route) => whileLoading(route, loadReview());

const loadPages = () => import("../pages/pages.js");

/** @param {keyof Awaited<ReturnType<typeof loadPages>>} name @returns {import("../ui/router.js").View} */
const page = (name) => async (route) => {
  const pages = await loadPages().catch(() => {
    throw new UserError({ key: "error.download", file: "pages.js" });
  });
  if (!route.signal.aborted) await pages[name](route);
};

/** @param {"friendsView" | "tableView" | "circleView"} name @returns {import("../ui/router.js").View} */
const friends = (name) => async (route) => {
  if (!hasLeaderboard) throw new UserError({ key: "error.no_server" });
  tolerateFailures(route.signal);
  const texts = addTexts(ASSETS.friendsTexts, "friends.open");
  const [pages] = await Promise.all([import("../friends/pages.js"), texts]).catch(() => {
    throw new UserError({ key: "error.download", file: "friends.js" });
  });
  if (!route.signal.aborted) await pages[name](route);
};

/** @type {Map<string | undefined, import("../ui/router.js").View>} */
const VIEWS = new Map([
  ["archive", keptCurrent(page("archiveView"))],
  ["board", keptCurrent(page("boardView"))],
  ["friends", friends("friendsView")],
  ["history", keptCurrent(page("historyView"))],
  ["rules", page("rulesView")],
  ["settings", page("settingsView")],
  ["table", page("setupView")],
  ["stats", keptCurrent(page("statsView"))],
  ["review", async (route) => (await reviewFor(route)).reviewView(route)],
  ["practice", async (route) => (await reviewFor(route)).practiceView(route)],
  ["progress", async (route) => (await reviewFor(route)).progressView(route)],
  ["puzzles", keptCurrent(async (route) => (await reviewFor(route)).puzzlesView(route))],
]);

/** @param {URLSearchParams} params */
function viewFor(params) {
  if (params.has("challenge")) return keptCurrent(invitationView);
  if (params.has("table")) return friends("tableView");
  if (params.has("circle") || params.has("join")) return friends("circleView");
  if (params.has("play")) return playView;
  return VIEWS.get(params.get("view")?.trim().toLowerCase()) ?? keptCurrent(homeView);
}

async function start() {
  applyLook();
  watchPresses();
  try {
    await loadLanguage();
  } catch {
    // With no texts, only browser-check.js can say what went wrong.
    document.querySelector("script[type=module]")?.dispatchEvent(new Event("error"));
    return;
  }
  reportPythonFailures();
  const drawn = startRouter(viewFor);
  // The first screen gets the connection to itself, for a moment.
  await Promise.race([drawn, new Promise((resolve) => setTimeout(resolve, 400))]);
  if (!python.failure) startPython(); // a view that needed Python may have tried already
  joinLeaderboard();
  setTimeout(prepareSound, SOUND_DELAY);
  await whenPartsArrive();
  preloadCourts();
  loadPages().catch(() => {});
  prefetch(NEWEST_VERSION);
  // A failure here is reported when the coach is first wanted.
  await loadReview().catch(() => {});
  installOffline();
}

if (!document.documentElement.hasAttribute("data-too-old")) start();
