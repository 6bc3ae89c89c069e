// Past matches, and opening a record from a file.

import { MAX_RECORD_BYTES } from "../../generated/constants.js";
import { base64Of } from "../base/assets.js";
import { UserError } from "../base/errors.js";
import { locale, say, t } from "../base/i18n.js";
import { emblem } from "../cards/emblems.js";
import { scoreOf, tagsOf, titleOf } from "../matches/labels.js";
import { replayLink, reviewLink } from "../matches/links.js";
import { resume } from "../matches/resume.js";
import { ask } from "../python/client.js";
import { isForTheBoard, submissionLine } from "../social/standing.js";
import { allows, inProgress, isLiveAttempt } from "../storage/save.js";
import { allSaves } from "../storage/saves.js";
import { h } from "../ui/dom.js";
import { notify, report } from "../ui/notices.js";
import { go } from "../ui/router.js";
import { button, filePicker, panel, row, showPage } from "../ui/widgets.js";

/** @import {Save} from "../base/types.js" */

const AT_A_TIME = 30;

/** @param {Save} save @param {AbortSignal} signal */
function entry(save, signal) {
  const { results } = save.summary;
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
    save.abandoned ? t("tag.abandoned") : scoreOf(save),
  ];
  const open =
    !save.abandoned && button(t(inProgress(save) ? "continue" : "result"), () => resume(save));
  return panel(
    titleOf(save),
    h("p", { class: "aside" }, facts.filter(Boolean).join(" · ")),
    submissionLine(save, signal),
    row(...games, open),
  );
}

/** @param {File} file @param {AbortSignal} signal */
async function openRecord(file, signal) {
  if (file.size > MAX_RECORD_BYTES)
    throw new UserError({ key: "error.too_big", limit: MAX_RECORD_BYTES });
  const { record, warning } = await ask(
    { do: "read_record", file: await base64Of(file) },
    { signal },
  );
  if (warning) notify(say(warning));
  go(replayLink(record, 1));
  return "";
}

/** @param {import("../base/types.js").Route} route */
export async function historyView(route) {
  const saves = (await allSaves()).filter((save) => allows(save).kept);
  const outcome = h("p", { role: "status" });
  const intro = h("p", { class: "aside" }, t(saves.length ? "history.text" : "history.none"));
  const more = button(t("history.more"), () => showMore());
  const showMore = () => {
    const entries = saves.splice(0, AT_A_TIME).map((save) => entry(save, route.signal));
    more.before(...entries);
    if (document.activeElement === more) entries[0]?.querySelector("button")?.focus();
    more.hidden = !saves.length;
  };
  const picker = filePicker(t("history.open"), (file) =>
    report(outcome, () => openRecord(file, route.signal)),
  );
  showPage(route, t("history"), picker, outcome, intro, more);
  showMore();
}
