import { NEWEST_VERSION } from "../../generated/constants.js";
import { refreshSharedUrl } from "../base/assets.js";
import { startClock } from "../base/days.js";
import { language, loadLanguage } from "../base/i18n.js";
import { sleep } from "../base/sleep.js";
import { preloadCourts } from "../cards/face.jsx";
import { installOffline } from "../data/offline.js";
import { guest } from "../data/player/guest.js";
import { prefetch, python, startPython, whenPartsArrive } from "../data/python/client.js";
import { checkSaves } from "../data/saves/saves.js";
import { joinLeaderboard } from "../data/server/outbox.js";
import { hasLeaderboard } from "../data/server/server.js";
import { prepareSound } from "../table/sound.js";
import { orNotify } from "../ui/notices.js";
import { watchPresses } from "../ui/press.js";
import { followLook } from "./look.js";
import { mount } from "./mount.jsx";
import { loadFriends, loadPages, loadReview } from "./routes.js";

const SOUND_DELAY = 400; // by when the worker is running by itself

async function catchUpWithTables() {
  const friends = hasLeaderboard && guest().key ? await loadFriends().catch(() => null) : null;
  friends?.catchUp();
  friends?.resumeWatching();
}

async function start() {
  followLook();
  startClock();
  watchPresses();
  try {
    await loadLanguage();
  } catch {
    // With no texts, only browser-check.js can say what went wrong.
    document.querySelector("script[type=module]")?.dispatchEvent(new Event("error"));
    return;
  }
  language.subscribe((code) => code !== document.documentElement.lang && orNotify(loadLanguage()));
  // The first screen gets the connection to itself, for a moment.
  await Promise.race([mount(), sleep(400)]);
  if (!python.failure.value) startPython(); // a screen that needed Python may have tried already
  joinLeaderboard();
  refreshSharedUrl();
  checkSaves();
  catchUpWithTables();
  addEventListener("online", catchUpWithTables);
  setTimeout(prepareSound, SOUND_DELAY);
  await whenPartsArrive();
  preloadCourts();
  prefetch(NEWEST_VERSION);
  // A failure here is reported when the screen is first wanted.
  await Promise.allSettled([loadPages(), loadReview()]);
  installOffline();
}

if (!document.documentElement.hasAttribute("data-too-old")) start();
