// The end of a game or match: who is the durak, how the score adds up, and what to do next.

import { emblem } from "../cards/emblems.js";
import { cardBack, namedCard } from "../cards/face.js";
import { sorted } from "../cards/order.js";
import { loadCoach } from "../coach/load.js";
import { dayNumber, today } from "../days.js";
import { t } from "../i18n.js";
import { go, HOME } from "../router.js";
import { rivalOf } from "../social/challenge.js";
import { comparison } from "../social/comparison.js";
import { playAgainLink, reviewLink } from "../social/links.js";
import { Sharing } from "../social/share.js";
import { standingPanel } from "../social/standing.js";
import { askToPersist } from "../storage/persistence.js";
import { dealsAreSecret } from "../storage/ranked.js";
import { isLiveAttempt, isRealPlay } from "../storage/shape.js";
import { h } from "../ui/dom.js";
import { button, linkButton, row } from "../ui/widgets.js";
import { countdown } from "../views/countdown.js";

/** @import {Table} from "../table/table.js" */
/** @import {GameResult, Save, Summary, Visit} from "../types.js" */

/** @param {Save} save @param {GameResult} result */
function headline({ kind, summary }, { outcome }) {
  if (kind === "puzzle") return t(outcome === "won" ? "puzzle.solved" : "puzzle.failed");
  if (summary.over && summary.mode !== "game")
    return t(`result.match_${outcome}`, { wins: summary.wins.join("–") });
  return t(`result.${outcome}`);
}

/** @param {Save} save @param {GameResult} result */
function cardsLeft({ screen }, { outcome, resigned, left }) {
  if (outcome === "drawn") return [h("p", {}, t(left[0] ? "result.repeated" : "result.both_out"))];
  if (resigned) return [h("p", {}, t("result.resigned"))];
  const count = left[outcome === "won" ? 1 : 0];
  const cards = screen && (outcome === "won" ? screen.opponentHand : screen.hand);
  const faces = cards
    ? sorted(cards, screen.trump, "suit").map((card) => namedCard(card))
    : Array.from({ length: count }, cardBack);
  const slots = faces.map((face) => h("span", { class: "slot" }, face));
  const text = count ? t(`result.left_${outcome}`, { count }) : t("result.out_first");
  return [h("p", {}, text), count > 0 && h("div", { class: "fan" }, ...slots)];
}

/** @param {Summary} summary */
function ledger({ results, bonus, score }) {
  /** @param {string} label @param {string} detail @param {number} points */
  const line = (label, detail, points) =>
    h("tr", {}, h("th", { scope: "row" }, label), h("td", {}, detail), h("td", {}, points));
  const games = results.map(({ outcome, counted, points, left }, index) => {
    const won = left[1] > counted ? "ledger.capped" : "ledger.won";
    const detail = t(outcome === "won" ? won : `outcome.${outcome}`, { count: counted });
    return line(t("place.game", { number: index + 1 }), detail, points);
  });
  const total = h("tfoot", {}, line(t("bar.score"), "", score));
  const body = h(
    "tbody",
    {},
    ...games,
    bonus > 0 && line(t("mode.match"), t("outcome.won"), bonus),
  );
  return h("table", { class: "ledger" }, body, total);
}

/** The wait for the next daily, unless today's is still to be played. @param {AbortSignal} signal */
function nextDaily(signal) {
  const place = h("div", { class: "stack" });
  const ready = t("daily.ready", { number: dayNumber(today()) });
  dealsAreSecret(today()).then((unplayed) =>
    place.append(unplayed ? linkButton(ready, HOME) : countdown(signal)),
  );
  return place;
}

export class Result {
  #closing = new AbortController();

  /** @param {Table} table @param {Save} save @param {Visit} visit @param {() => void} nextGame */
  constructor(table, save, visit, nextGame) {
    const result = /** @type {GameResult} */ (save.summary.results.at(-1));
    const { signal } = this.#closing;
    visit.signal.addEventListener("abort", () => this.close(), { signal });
    const real = isRealPlay(save);
    const ranked = save.kind === "ranked";
    const sharing = real ? new Sharing(save, signal) : null;
    const rival = save.summary.over && rivalOf(save);
    const answering = rival && rival.level === save.summary.level && sharing !== null;
    const reviewable = save.kind !== "tutorial" && !isLiveAttempt(save);
    const review =
      reviewable && linkButton(t("review"), reviewLink(save, save.summary.results.length));
    const coaching = h("div", { class: "coaching" });
    const heading = h("h2", { tabindex: -1 }, headline(save, result));
    const body = h(
      "div",
      { class: "scroll", tabindex: 0, role: "group", "aria-label": t("result") },
      !rival && emblem(result.outcome),
      heading,
      rival && comparison(save, rival),
      answering && row(review, sharing.sign),
      ranked && save.summary.over && standingPanel(save, signal),
      ...cardsLeft(save, result),
      save.kind === "tutorial" && h("p", {}, t("lesson.end")),
      real && ledger(save.summary),
      coaching,
      sharing?.panel,
      ranked && save.summary.over && nextDaily(signal),
    );
    const choices = answering
      ? row(linkButton(t("home"), HOME), sharing.asAnswer())
      : row(
          review,
          sharing?.button,
          save.kind === "tutorial" && linkButton(t("home"), HOME),
          this.#onward(save, visit, nextGame),
        );
    this.covered = [...table.root.children].filter((zone) => zone !== table.bar);
    for (const zone of this.covered) zone.toggleAttribute("inert", true);
    this.root = h("div", { class: "result" }, h("section", {}, body, choices));
    table.root.append(this.root);
    heading.focus();
    askToPersist();
    if (real) {
      loadCoach()
        .then((coach) =>
          coach.showLuckAndSkill(coaching, save, signal, (fuller) => sharing?.update(fuller)),
        )
        .catch(() => coaching.replaceChildren());
    }
  }

  /** @param {Save} save @param {Visit} visit @param {() => void} nextGame */
  #onward(save, { params, signal }, nextGame) {
    const gold = { class: "button gold" };
    const next = { ...gold, "data-action": "next" };
    const again = () => go(playAgainLink(save.summary, params), { replace: true });
    if (!save.summary.over) return button(t("result.next"), nextGame, next);
    if (save.kind === "puzzle" && !save.summary.wins[0]) {
      const retry = async () => (await loadCoach()).tryAgain(save, 1, save.start, "puzzle", signal);
      return button(t("retry"), retry, gold);
    }
    if (save.kind === "tutorial") return linkButton(t("guide.next"), "?play=game&level=easy", gold);
    if (save.kind === "puzzle") return linkButton(t("puzzles"), "?view=puzzles", gold);
    if (save.kind !== "play" || save.summary.mode === "daily")
      return linkButton(t("home"), HOME, gold);
    return save.summary.mode === "game"
      ? button(t("result.next"), again, next)
      : button(t("result.again"), again, gold);
  }

  get isOpen() {
    return !this.#closing.signal.aborted;
  }

  close() {
    this.#closing.abort();
    this.root.remove();
    for (const zone of this.covered) zone.removeAttribute("inert");
  }
}
