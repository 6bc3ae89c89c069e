// ?play=…
import { t } from "../base/i18n.js";
import { titleOf } from "../matches/labels.js";
import { showLoading, whileLoading } from "../python/waiting.js";
import { addSave, amendSave, loadSave } from "../storage/saves.js";
import { go, HOME } from "../ui/router.js";
import { Controller } from "./controller.js";
import { LocalTransport } from "./local-transport.js";
import { saveFor } from "./open.js";

/** @param {import("../base/types.js").Route} route */
export async function playView(route) {
  const found = await whileLoading(route, saveFor(route.params));
  if (!found) return go(HOME, { replace: true });
  // Stored before it is shown: seeing the daily's deal is what uses up the ranked attempt.
  const stored = (await loadSave(found.id)) ?? (await addSave(found));
  const { challenge, inside } = history.state ?? {};
  const save = (challenge && (await amendSave(stored.id, { challenge }))) || stored;
  if (route.signal.aborted) return;
  history.replaceState({ inside, save: save.id }, "");
  document.title = `${titleOf(save)} · ${t("title")}`;
  if (!save.screen) showLoading(route);
  new Controller(route, new LocalTransport(save, route.signal));
}
