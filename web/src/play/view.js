// Everything on show during play: the table, the bar above it, the buttons and the result.

import { cardName, moveLabel, say, sayAloud, t } from "../base/i18n.js";
import { named } from "../base/opponents.js";
import { settings } from "../base/settings.js";
import { loadCoach } from "../coach/load.js";
import { pythonProgress } from "../python/status.js";
import { allows } from "../storage/save.js";
import { BoutLog } from "../table/bouts.js";
import { describeDeal, describeEvents, describeTable } from "../table/speech.js";
import { Table } from "../table/table.js";
import { h } from "../ui/dom.js";
import { announce, notify } from "../ui/notices.js";
import { ignoreEcho } from "../ui/press.js";
import { onAnotherDay } from "../ui/timer.js";
import { iconButton } from "../ui/widgets.js";
import { drawBar } from "./bar.js";
import { Controls } from "./controls.js";
import { FocusKeeper } from "./focus.js";
import { paceOf } from "./pace.js";
import { Result } from "./result.js";
import { feedback } from "./sound.js";
import { tallyOf } from "./visit.js";

/** @import {Ending, Hint, Message, Route, Save, Screen} from "../base/types.js" */
/** @typedef {{moved: boolean, onward: boolean, dealing: boolean, pace: number}} Change */

export class PlayView {
  /** @type {Result | undefined} */
  #result;
  /** @type {import("../base/types.js").Tally | null | undefined} */
  #visit;
  #drawn = false;
  #toldOfVersion = false;
  #log = new BoutLog();
  /** @type {Message[] | undefined} */
  #news;
  /** @type {Screen | undefined} */
  #screen;

  /**
   * @param {Route} route @param {() => Save} save as it stands at the time
   * @param {import("./controls.js").Actions & {next: () => unknown, menu: () => void}} actions
   */
  constructor(route, save, actions) {
    const { signal } = route;
    this.route = route;
    this.save = save;
    this.actions = actions;
    this.table = new Table({
      playable: true,
      signal,
      sortBy: () => settings.sort,
      panel: this.#log.root,
    });
    /** @type {import("./controls.js").Assist[]} */
    const assists = ["hint", "undo", "tracker"];
    this.controls = new Controls(
      this.table.actions,
      allows(save()).assists ? assists : [],
      actions,
    );
    this.table.discards.addEventListener("click", actions.lookBack);
    this.scores = h("div", { class: "scores" });
    const menu = iconButton("menu", t("menu"), actions.menu);
    this.table.bar.append(menu, this.scores, allows(save()).solo ? pythonProgress(signal) : "");
    this.focus = new FocusKeeper(this.table);
    this.#countVisit();
    onAnotherDay(signal, () => this.#redate());
  }

  /** What an attempt counts as, and what the result offers, both depend on the date. */
  #redate() {
    drawBar(this.scores, this.save(), this.#visit);
    if (!this.#result?.isOpen || !this.save().summary.date) return;
    this.#result.close();
    this.showResult(this.#result.ending, false);
  }

  async #countVisit() {
    if (this.save().summary.mode !== "game") return;
    this.#visit = await tallyOf(this.save());
    drawBar(this.scores, this.save(), this.#visit);
  }

  /**
   * Returns how long the cards will be moving.
   * @param {import("./transport.js").Update} update @param {Change} change
   */
  draw({ save, screen, hint }, change) {
    const { table, controls } = this;
    if (!this.#drawn) this.route.root.replaceChildren(table.root);
    if (change.moved) this.#result?.close();
    drawBar(this.scores, save, this.#visit);
    controls.draw(screen);
    // News stays up until the player has had time to read it, and has moved.
    const stale =
      !change.onward ||
      !screen.bouts.length ||
      !screen.attacks.length ||
      screen.events.some(({ seat }) => !seat);
    const heard = JSON.stringify(screen.news) === JSON.stringify(this.#news);
    if (change.moved) this.#news = screen.news ?? (stale ? undefined : this.#news);
    this.#screen = screen;
    const times = table.draw(screen, { ...change, news: this.#news });
    this.#log.draw(screen.bouts, table.names);
    table.mark(screen.news?.find(({ key }) => key === "news.your_trump")?.card ?? "", "lowest");
    if (change.moved) this.#tellOf(heard ? { ...screen, news: [] } : screen, change);
    if (screen.pointAt) this.point(screen.pointAt, "hint");
    if (hint) this.#advise(hint, screen);
    if (allows(save).ranked && save.summary.mixed && !this.#toldOfVersion) {
      this.#toldOfVersion = true;
      notify(t("daily.version_changed"));
    }
    this.focus.keep(
      table.hand.legalCards()[0] ??
        controls.find("take") ??
        controls.find("done") ??
        (screen.canSkip ? controls.skip : undefined),
    );
    if (!this.#drawn) ignoreEcho(table.bar);
    this.#drawn = true;
    return times;
  }

  /** Sounds and speech. @param {Screen} screen @param {Change} change */
  #tellOf(screen, { onward, dealing }) {
    const news = onward
      ? describeEvents(screen)
      : `${describeDeal(screen, settings.sort)} ${describeTable(screen)}`;
    const told = [...(screen.news ?? []), screen.state === "your-turn" && screen.status].flatMap(
      (message) => (message ? sayAloud(named(message, this.table.names)) : []),
    );
    announce([news, ...told].join(" "));
    const heard = screen.events.find(({ kind }) => kind !== "pass")?.kind ?? "pass";
    if (onward || dealing) feedback(dealing ? "deal" : heard);
    this.table.seats.speak(screen, settings.talk);
  }

  /** @param {Hint} hint @param {Screen} screen */
  async #advise({ move, reason, unsure }, screen) {
    this.point(move, "hint");
    const coach = await loadCoach().catch(() => null);
    if (screen !== this.#screen) return;
    /** @param {boolean} aloud */
    const why = (aloud) =>
      `${coach?.explain(reason, aloud) ?? ""} ${unsure ? t("coach.unsure") : ""}`;
    const key = move === "done" && screen.taking ? "hint.hold" : "hint.text";
    this.table.tell(`${t(key, { move: moveLabel(move, screen) })} ${why(false)}`, "advice");
    announce(`${t(key, { move: moveLabel(move, screen, cardName) })} ${why(true)}`);
  }

  /** @param {Message} refusal */
  refuse(refusal) {
    // In the guided game, the lesson must not be lost to a wrong tap.
    const lesson = this.#screen?.pointAt ? ` ${this.table.say(this.#screen.status)}` : "";
    this.table.tell(say(refusal) + lesson, "refusal");
    announce(sayAloud(refusal));
    feedback("refused");
  }

  /** @param {string} move @param {string} mark */
  point(move, mark) {
    this.controls.find(move)?.setAttribute("data-mark", mark);
    this.table.mark(move, mark);
  }

  /** @param {import("./waiting-cards.js").WaitingCards} waiting */
  showWaiting({ cards, choices }) {
    if (choices.length) this.table.hand.holdPlaces();
    this.table.hand.showWaiting(cards, choices);
  }

  pressable() {
    const faces = this.table.hand.legalCards().flatMap((held) => [...held.children]);
    return [...faces, ...this.controls.shown()];
  }

  /** @param {Ending} ending @param {boolean} justEnded */
  showResult(ending, justEnded) {
    if (this.#result?.isOpen || !this.#screen) return;
    const save = this.save();
    if (justEnded) feedback(save.summary.results.at(-1)?.outcome ?? "");
    this.#countVisit();
    this.#result = new Result(
      this.table,
      { save, screen: this.#screen, ending, live: justEnded && paceOf(this.route.params) > 0 },
      this.route,
      this.actions.next,
    );
  }
}
