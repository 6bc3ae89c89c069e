// Past matches, and opening a record from a file.

import { base64Of } from "../assets.js";
import { emblem } from "../cards/emblems.js";
import { ask } from "../engine/client.js";
import { locale, say, t } from "../i18n.js";
import { resume } from "../play/resume.js";
import { Problem } from "../problem.js";
import { go } from "../router.js";
import { replayLink, reviewLink } from "../social/links.js";
import { isForTheBoard, submissionLine } from "../social/standing.js";
import { allSaves } from "../storage/saves.js";
import { inProgress, isLiveAttempt } from "../storage/shape.js";
import { h } from "../ui/dom.js";
import { tagsOf, titleOf } from "../ui/labels.js";
import { notify, report } from "../ui/notices.js";
import { button, filePicker, panel, row, showPage } from "../ui/widgets.js";

/** @import {Save} from "../types.js" */

const AT_A_TIME = 30;
const MAX_BYTES = 256 * 1024;

/** @param {Save} save @param {AbortSignal} signal */
function entry(save, signal) {
  const { results, score } = save.summary;
  const locked = isLiveAttempt(save);
  const games = (locked ? [] : results).map(({ outcome }, index) => {
    const label = `${t("review")}: ${t("place.game", { number: index + 1 })}, ${t(`outcome.${outcome}`)}`;
    const link = {
      class: "round",
      href: reviewLink(save, index + 1),
      "aria-label": label,
      title: label,
    };
    return h("a", link, emblem(outcome));
  });
  const when = new Date(save.updated).toLocaleString(locale, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const facts = [
    when,
    // The line below says how far it has got towards being ranked.
    ...(isForTheBoard(save) ? [t(`level.${save.summary.level}`)] : tagsOf(save)),
    save.abandoned ? t("tag.abandoned") : t("points", { count: score }),
  ];
  const open =
    !save.abandoned && button(t(inProgress(save) ? "continue" : "result"), () => resume(save));
  return panel(
    titleOf(save),
    h("p", { class: "aside" }, facts.join(" · ")),
    submissionLine(save, signal),
    row(...games, open),
  );
}

/** @param {File} file @param {AbortSignal} signal */
async function openRecord(file, signal) {
  if (file.size > MAX_BYTES) throw new Problem({ key: "error.too_big", limit: MAX_BYTES });
  const { record, warning } = await ask(
    { do: "read_record", file: await base64Of(file) },
    { signal },
  );
  if (warning) notify(say(warning));
  go(replayLink(record, 1));
  return "";
}

/** @param {import("../types.js").Visit} visit */
export async function historyView(visit) {
  const saves = (await allSaves()).filter((save) => save.kind !== "tutorial");
  const outcome = h("p", { role: "status" });
  const intro = h("p", { class: "aside" }, t(saves.length ? "history.text" : "history.none"));
  const more = button(t("history.more"), () => showMore());
  const showMore = () => {
    const entries = saves.splice(0, AT_A_TIME).map((save) => entry(save, visit.signal));
    more.before(...entries);
    if (document.activeElement === more) entries[0]?.querySelector("button")?.focus();
    more.hidden = !saves.length;
  };
  const picker = filePicker(t("history.open"), (file) =>
    report(outcome, () => openRecord(file, visit.signal)),
  );
  showPage(visit, t("history"), picker, outcome, intro, more);
  showMore();
}
