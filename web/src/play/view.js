// ?play=…
import { t } from "../i18n.js";
import { loadSave } from "../storage/saves.js";
import { usableScreen } from "../storage/shape.js";
import { titleOf } from "../ui/labels.js";
import { showLoading, whileLoading } from "../views/waiting.js";
import { saveFor, store } from "./open.js";
import { Stage } from "./stage.js";

/** @param {import("../types.js").Visit} visit */
export async function playView(visit) {
  const found = await whileLoading(visit, saveFor(visit.params));
  // Stored before it is shown: seeing the daily's deal is what uses up the ranked attempt.
  const save = (await loadSave(found.id)) ?? (await store(found));
  if (visit.signal.aborted) return;
  history.replaceState({ ...history.state, save: save.id }, "");
  document.title = `${titleOf(save)} · ${t("title")}`;
  const stage = new Stage(visit, save);
  const saved = usableScreen(save);
  if (!saved) showLoading(visit);
  const seen = saved && stage.show(save, saved).catch(() => {}); // a bad one is simply replaced
  stage.sitting.send({ do: "show" }, seen);
}
