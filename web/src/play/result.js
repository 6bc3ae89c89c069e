// The end of a game or match: who is the durak, how the score adds up, and what to do next.

import { dayNumber, today } from "../base/days.js";
import { say, t } from "../base/i18n.js";
import { loadCoach } from "../coach/load.js";
import { isForTwo } from "../matches/labels.js";
import { playAgainLink, query, reviewLink } from "../matches/links.js";
import { rivalOf } from "../social/challenge.js";
import { comparison } from "../social/comparison.js";
import { Sharing } from "../social/share.js";
import { standingPanel } from "../social/standing.js";
import { askToPersist } from "../storage/persistence.js";
import { nextPuzzle, puzzleOf } from "../storage/puzzles.js";
import { dealsAreSecret } from "../storage/ranked.js";
import { allows, isLiveAttempt } from "../storage/save.js";
import { allSaves } from "../storage/saves.js";
import { countdown } from "../ui/countdown.js";
import { h } from "../ui/dom.js";
import { go, HOME } from "../ui/router.js";
import { button, linkButton, row } from "../ui/widgets.js";
import { cardsLeft, confetti, earnings, lastWord, players } from "./result-stage.js";

/** @import {Table} from "../table/table.js" */
/** @import {Ending, GameResult, Save, Screen, Summary, Route} from "../base/types.js" */

/** @param {Summary} summary */
function ledger({ results, bonus, score }) {
  /** @param {string} label @param {string} detail @param {number} points */
  const line = (label, detail, points) =>
    h("tr", {}, h("th", { scope: "row" }, label), h("td", {}, detail), h("td", {}, points));
  const games = results.map(({ outcome, counted, points, left }, index) => {
    const won = (left[1] ?? 0) > counted ? "ledger.capped" : "ledger.won";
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
  const table = h("table", { class: "ledger" }, body, total);
  return h("details", { class: "house" }, h("summary", {}, t("ledger")), table);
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

const openNextPuzzle = async () =>
  go(query({ play: "puzzle", number: nextPuzzle(await allSaves()) }), { replace: true });

export class Result {
  #closing = new AbortController();

  /**
   * @param {Table} table @param {{save: Save, screen: Screen, ending: Ending, live: boolean}} game
   *   `live` if it has just ended, and may be celebrated
   * @param {Route} route   * @param {() => unknown} nextGame
   */
  constructor(table, { save, screen, ending, live }, route, nextGame) {
    this.ending = ending;
    const result = /** @type {GameResult} */ (save.summary.results.at(-1));
    const { signal } = this.#closing;
    route.signal.addEventListener("abort", () => this.close(), { signal });
    const { counted, ranked, kept, solo } = allows(save);
    const scored = counted && isForTwo(save);
    const sharing = counted && solo ? new Sharing(save, signal) : null;
    const rival = save.summary.over && rivalOf(save);
    const answering = rival && rival.level === save.summary.level && sharing !== null;
    // A server keeps the record to itself until the match is over.
    const recorded = solo || save.summary.over;
    const reviewable = kept && recorded && !isLiveAttempt(save);
    const review =
      reviewable && linkButton(t("review"), reviewLink(save, save.summary.results.length));
    const coaching = h("div", { class: "coaching" });
    const heading = h("h2", { tabindex: -1 }, table.say(ending.title));
    const body = h(
      "div",
      { class: "scroll", tabindex: 0, role: "group", "aria-label": t("result") },
      !rival && players(screen, ending, save),
      heading,
      !rival && lastWord(screen),
      rival && comparison(save, rival),
      answering && row(review, sharing.sign),
      ...cardsLeft(screen, ending),
      ...(scored ? earnings(save, live, signal) : []),
      ranked && save.summary.over && standingPanel(save, signal),
      ending.lesson && h("p", {}, say(ending.lesson)),
      coaching,
      sharing?.panel,
      scored && ledger(save.summary),
      ranked && save.summary.over && nextDaily(signal),
    );
    // A daily's score is there to be shared, so that is its next step.
    const toShare = save.summary.mode === "daily" && save.summary.over && sharing;
    const home = linkButton(t("home"), HOME);
    const choices = toShare
      ? row(
          home,
          !answering && review,
          toShare.asNextStep(answering ? "challenge.answer" : "share"),
        )
      : row(
          review,
          sharing?.button,
          !kept && home,
          ending.onward === "puzzles" && linkButton(t("puzzles"), "?view=puzzles"),
          ending.onward === "retry" && button(t("puzzles.next"), openNextPuzzle),
          this.#onward(save, route, nextGame),
        );
    this.covered = [...table.root.children].filter((zone) => zone !== table.bar);
    for (const zone of this.covered) zone.toggleAttribute("inert", true);
    this.root = h(
      "div",
      { class: "result" },
      h("section", { "data-outcome": result.outcome }, body, choices),
      live && result.outcome === "won" && confetti(),
    );
    table.root.append(this.root);
    heading.focus();
    askToPersist();
    if (counted && recorded) {
      loadCoach()
        .then((coach) =>
          coach.showLuckAndSkill(coaching, save, signal, (...added) => sharing?.update(...added)),
        )
        .catch(() => coaching.replaceChildren());
    }
  }

  /** @param {Save} save @param {Route} route @param {() => unknown} nextGame */
  #onward(save, { params, signal }, nextGame) {
    const gold = { class: "button gold" };
    const next = { ...gold, "data-action": "next" };
    const again = () =>
      go(playAgainLink(save.summary, params, this.ending.nextFirst), { replace: true });
    const retry = async () =>
      (await loadCoach()).tryAgain(save, 1, save.start, "puzzle", signal, puzzleOf(save.id));
    return {
      next: button(t("result.next"), nextGame, next),
      another: button(t("result.next"), again, next),
      agree: button(t("result.rematch"), nextGame, next),
      rematch: button(t("result.again"), again, gold),
      retry: button(t("retry"), retry, gold),
      puzzles: button(t("puzzles.next"), openNextPuzzle, gold),
      first_game: linkButton(t("guide.next"), "?play=game&level=easy", gold),
      home: linkButton(t("home"), HOME, gold),
    }[this.ending.onward];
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
