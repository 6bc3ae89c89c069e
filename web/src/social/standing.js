// How a ranked score has fared on the leaderboard, with a way to send it where there is one.
import { closesAt } from "../base/days.js";
import { hasText, t } from "../base/i18n.js";
import { query } from "../matches/links.js";
import { resume } from "../matches/resume.js";
import { isInTime } from "../storage/save.js";
import { loadSave } from "../storage/saves.js";
import { fill, h } from "../ui/dom.js";
import { lookForUpdate } from "../ui/offline.js";
import { button, linkButton } from "../ui/widgets.js";
import { fetchStanding, takesPart } from "./leaderboard.js";
import { nameForm } from "./nickname.js";
import { outbox, queue } from "./outbox.js";
import { hasLeaderboard } from "./server.js";

/** @import {Save} from "../base/types.js" */

/** @param {Save} save */
export const isForTheBoard = (save) =>
  hasLeaderboard && isInTime(save) && save.summary.over && !save.summary.mixed;

/** @param {Save} save */
const isOpen = ({ summary }) => Date.now() < closesAt(summary.date ?? "");

/** @param {Save} save */
const canSend = (save) =>
  save.submission === "queued" ||
  (isOpen(save) && (!save.submission || Boolean(save.refusal && save.refusal !== "duplicate")));

/** @param {Save} save */
const needsName = ({ refusal }) => !takesPart() || refusal === "name";

/** @param {Save} save */
const stateText = ({ submission, refusal }) =>
  t(hasText(`refusal.${refusal}`) ? `refusal.${refusal}` : `standing.${submission ?? "unsent"}`);

/** @param {import("../base/types.js").Standing} standing */
export function standingText({ status, rank, players, rows, percentile }) {
  if (!rank) return t(`standing.${status}`);
  return t(players === 1 ? "standing.first" : "standing.rank", {
    rank,
    rows,
    percent: percentile,
  });
}

/** Draws now, and again whenever the save may have changed. @param {Save} save @param {AbortSignal} signal @param {(save: Save) => unknown} draw */
function keepDrawn(save, signal, draw) {
  const again = async () => draw((await loadSave(save.id)) ?? save);
  outbox.addEventListener("change", again, { signal });
  draw(save);
}

/** One line, for lists. @param {Save} save @param {AbortSignal} signal @param {string} [prefix] */
export function submissionLine(save, signal, prefix = "") {
  if (!isForTheBoard(save)) return null;
  const news = h("span");
  let current = save;
  function send() {
    if (needsName(current)) return resume(current);
    news.textContent = prefix + t("standing.sending");
    return queue(current);
  }
  const sender = button(t("standing.send"), send);
  keepDrawn(save, signal, (now) => {
    current = now;
    news.textContent = prefix + stateText(now);
    sender.hidden = !canSend(now);
  });
  return h("p", { class: "submission" }, news, sender);
}

/** On the ranked result: asking to take part, and then the rank. @param {Save} save @param {AbortSignal} signal */
export function standingPanel(save, signal) {
  const { date, level, mixed, score } = save.summary;
  if (hasLeaderboard && mixed) return h("p", { class: "standing" }, t("daily.version_changed"));
  if (!isForTheBoard(save)) return null;
  const news = h("p", { role: "status", tabindex: -1 });
  const extra = h("div");
  const toBoard = linkButton(t("board"), query({ view: "board", date, level }));
  const sender = button(t("standing.send"), send);
  let shown = "";

  async function send() {
    news.textContent = t("standing.sending");
    if (extra.contains(document.activeElement)) news.focus();
    fill(extra);
    shown = "";
    await queue(save);
  }

  /** @param {Save} now */
  async function draw(now) {
    const asking = canSend(now) && (!now.submission || needsName(now));
    const state = `${[now.submission, now.refusal, asking]}`;
    if (state === shown) return;
    shown = state;
    news.textContent = asking && !now.refusal ? t("standing.ask", { score }) : stateText(now);
    if (asking) fill(extra, nameForm(t("standing.send"), send));
    else fill(extra, canSend(now) && sender, toBoard);
    if (now.refusal === "outdated") lookForUpdate();
    if (now.submission !== "verified") return;
    const standing = await fetchStanding(date ?? "", save.summary).catch(() => null);
    if (standing && state === shown) news.textContent = standingText(standing);
  }

  keepDrawn(save, signal, draw);
  return h("div", { class: "standing" }, news, extra);
}
