import { preloadCourts } from "./cards/face.js";
import { loadCoach } from "./coach/load.js";
import { engine, startEngine, whenReady } from "./engine/client.js";
import { loadLanguage } from "./i18n.js";
import { installOffline } from "./offline.js";
import { playView } from "./play/view.js";
import { keptCurrent, startRouter } from "./router.js";
import { joinLeaderboard } from "./social/outbox.js";
import { applyLook } from "./storage/settings.js";
import { prepareSound } from "./table/sound.js";
import { reportEngineFailures } from "./ui/engine-status.js";
import { watchPresses } from "./ui/press.js";
import { archiveView } from "./views/archive.js";
import { boardView } from "./views/board.js";
import { historyView } from "./views/history.js";
import { homeView } from "./views/home.js";
import { invitationView } from "./views/invitation.js";
import { rulesView } from "./views/rules.js";
import { settingsView } from "./views/settings.js";
import { statsView } from "./views/stats.js";
import { whileLoading } from "./views/waiting.js";

const SOUND_DELAY = 400; // by when the worker is running by itself

/** @param {import("./types.js").Visit} visit */
const coachFor = (visit) => whileLoading(visit, loadCoach());

/** @type {Map<string | undefined, import("./router.js").View>} */
const VIEWS = new Map([
  ["archive", keptCurrent(archiveView)],
  ["board", keptCurrent(boardView)],
  ["history", keptCurrent(historyView)],
  ["rules", rulesView],
  ["settings", settingsView],
  ["stats", keptCurrent(statsView)],
  ["review", async (visit) => (await coachFor(visit)).reviewView(visit)],
  ["puzzles", keptCurrent(async (visit) => (await coachFor(visit)).puzzlesView(visit))],
]);

/** @param {URLSearchParams} params */
function viewFor(params) {
  if (params.has("challenge")) return keptCurrent(invitationView);
  if (params.has("play")) return playView;
  return VIEWS.get(params.get("view")?.trim().toLowerCase()) ?? keptCurrent(homeView);
}

async function start() {
  applyLook();
  watchPresses();
  try {
    await loadLanguage();
  } catch {
    // With no texts, only the gate can say what went wrong.
    document.querySelector("script[type=module]")?.dispatchEvent(new Event("error"));
    return;
  }
  reportEngineFailures();
  const drawn = startRouter(viewFor);
  // The first screen gets the connection to itself, for a moment.
  await Promise.race([drawn, new Promise((resolve) => setTimeout(resolve, 400))]);
  if (!engine.failure) startEngine(); // a view that needed Python may have tried already
  joinLeaderboard();
  setTimeout(prepareSound, SOUND_DELAY);
  await whenReady();
  preloadCourts();
  // A failure here is reported when the coach is first wanted.
  await loadCoach().catch(() => {});
  installOffline();
}

if (!document.documentElement.hasAttribute("data-too-old")) start();
