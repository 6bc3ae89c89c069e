// ?play=…
import { t } from "../i18n.js";
import { go, HOME } from "../router.js";
import { amendSave, loadSave } from "../storage/saves.js";
import { usableScreen } from "../storage/shape.js";
import { titleOf } from "../ui/labels.js";
import { showLoading, whileLoading } from "../views/waiting.js";
import { saveFor, store } from "./open.js";
import { Stage } from "./stage.js";

/** @param {import("../types.js").Visit} visit */
export async function playView(visit) {
  const found = await whileLoading(visit, saveFor(visit.params));
  if (!found) return go(HOME, { replace: true });
  // Stored before it is shown: seeing the daily's deal is what uses up the ranked attempt.
  const stored = (await loadSave(found.id)) ?? (await store(found));
  const { challenge, inside } = history.state ?? {};
  const save = (challenge && (await amendSave(stored.id, { challenge }))) || stored;
  if (visit.signal.aborted) return;
  history.replaceState({ inside, save: save.id }, "");
  document.title = `${titleOf(save)} · ${t("title")}`;
  const stage = new Stage(visit, save);
  const saved = usableScreen(save);
  if (!saved) showLoading(visit);
  const seen = saved && stage.show(save, saved).catch(() => {}); // a bad one is simply replaced
  if (save.pending) stage.playNoted(save.pending);
  else stage.sitting.send({ do: "show" }, seen);
}
