// On the ranked result: asking to take part, and then how the score has fared.
import { hasText, t } from "../i18n.js";
import { lookForUpdate } from "../offline.js";
import { profile, setProfile } from "../storage/profile.js";
import { amendSave, loadSave } from "../storage/saves.js";
import { randomHex } from "../storage/shape.js";
import { fill, h } from "../ui/dom.js";
import { button, linkButton } from "../ui/widgets.js";
import { fetchStanding, hasLeaderboard, outbox, queue } from "./leaderboard.js";
import { query } from "./links.js";

/** @import {Save} from "../types.js" */

const MAX_NAME = 32;

/** @param {string} action @param {(name: string) => unknown} use */
export function nameForm(action, use) {
  const attributes = { required: true, maxlength: MAX_NAME, pattern: ".*\\S.*", dir: "auto" };
  const name = h("input", {
    ...attributes,
    type: "text",
    autocomplete: "nickname",
    value: profile()?.name,
  });
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    setProfile({ secret: profile()?.secret ?? randomHex(16), name: name.value.trim() });
    use(name.value);
  }
  const send = button(action, () => {}, { type: "submit", class: "button gold" });
  return h("form", { class: "name", onsubmit }, h("label", {}, t("board.name"), name), send);
}

/** @param {import("./leaderboard.js").Standing} standing */
export function standingText({ status, rank, players, percentile }) {
  if (!rank) return t(`standing.${status}`);
  return t(players === 1 ? "standing.first" : "standing.rank", {
    rank,
    players,
    percent: percentile,
  });
}

/** @param {Save} save @param {AbortSignal} signal */
export function standingPanel(save, signal) {
  if (!hasLeaderboard) return null;
  const { date, level, mixed, score } = save.summary;
  const news = h("p", { role: "status", tabindex: -1 });
  const extra = h("div");
  const toBoard = linkButton(t("board"), query({ view: "board", date, level }));
  let wait = 500;

  async function send() {
    news.textContent = t("standing.sending");
    if (extra.contains(document.activeElement)) news.focus();
    fill(extra);
    await queue(save);
  }

  async function refresh() {
    const { submission, refusal } = (await loadSave(save.id)) ?? save;
    if (signal.aborted) return;
    if (!submission || refusal === "name") {
      news.textContent = t(refusal ? "refusal.name" : "standing.ask", { score });
      if (!extra.querySelector("form")) fill(extra, nameForm(t("standing.send"), send));
      return;
    }
    if (!toBoard.isConnected) fill(extra, toBoard);
    if (refusal === "outdated") lookForUpdate();
    // A retry can be told that the day has closed when its first try had arrived.
    const unknown = submission === "queued" || (refusal && refusal !== "closed");
    const standing = unknown ? null : await fetchStanding(date ?? "");
    const key = hasText(`refusal.${refusal}`) ? `refusal.${refusal}` : `standing.${submission}`;
    const text = standing ? standingText(standing) : t(key);
    if (news.textContent !== text) news.textContent = text;
    if (standing?.status === "verified" || standing?.status === "refused") {
      await amendSave(save.id, { submission: standing.status });
    } else if (submission === "pending") {
      wait = Math.min(30_000, 1.5 * wait);
      setTimeout(refresh, wait);
    }
  }

  if (mixed) news.textContent = t("daily.version_changed");
  else {
    outbox.addEventListener("change", refresh, { signal });
    refresh();
  }
  return h("div", { class: "standing" }, news, extra);
}
