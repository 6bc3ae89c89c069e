import { preloadCourts } from "./cards/face.js";
import { loadCoach } from "./coach/load.js";
import { startEngine, whenReady } from "./engine/client.js";
import { loadLanguage } from "./i18n.js";
import { installOffline } from "./offline.js";
import { playView } from "./play/view.js";
import { startRouter } from "./router.js";
import { joinLeaderboard } from "./social/leaderboard.js";
import { applyLook } from "./storage/settings.js";
import { prepareSound } from "./table/sound.js";
import { reportEngineFailures } from "./ui/engine-status.js";
import { archiveView } from "./views/archive.js";
import { boardView } from "./views/board.js";
import { historyView } from "./views/history.js";
import { homeView } from "./views/home.js";
import { rulesView } from "./views/rules.js";
import { settingsView } from "./views/settings.js";
import { statsView } from "./views/stats.js";
import { whileLoading } from "./views/waiting.js";

const SOUND_DELAY = 400; // by when the worker is running by itself

/** @type {Map<string | null, import("./router.js").View>} */
const VIEWS = new Map([
  ["archive", archiveView],
  ["board", boardView],
  ["history", historyView],
  ["rules", rulesView],
  ["settings", settingsView],
  ["stats", statsView],
  ["review", async (visit) => (await whileLoading(visit, loadCoach())).reviewView(visit)],
  ["puzzles", async (visit) => (await whileLoading(visit, loadCoach())).puzzlesView(visit)],
]);

async function start() {
  applyLook();
  try {
    await loadLanguage();
  } catch {
    // With no texts, only the gate can say what went wrong.
    document.querySelector("script[type=module]")?.dispatchEvent(new Event("error"));
    return;
  }
  reportEngineFailures();
  const drawn = startRouter((params) =>
    params.has("play") ? playView : (VIEWS.get(params.get("view")) ?? homeView),
  );
  // The first screen gets the connection to itself, for a moment.
  await Promise.race([drawn, new Promise((resolve) => setTimeout(resolve, 400))]);
  startEngine();
  joinLeaderboard();
  setTimeout(prepareSound, SOUND_DELAY);
  await whenReady();
  preloadCourts();
  // A failure here is reported when the coach is first wanted.
  await loadCoach().catch(() => {});
  installOffline();
}

if (!document.documentElement.hasAttribute("data-too-old")) start();
