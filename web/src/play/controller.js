// Between the player and a transport: turns presses into commands, and paces the screens that
// come back, so that no press counts until its screen has been seen.

import { t } from "../base/i18n.js";
import { listenToHand } from "../table/drag.js";
import { sleep } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { usingKeys } from "../ui/press.js";
import { showError } from "../ui/router.js";
import { setState } from "../ui/state.js";
import { beatOrTransfer, chooseLead, openLastBout, openMenu, openTracker } from "./dialogs.js";
import { InputLock } from "./input-lock.js";
import { beatBetween, paceOf } from "./pace.js";
import { feedback, unlockSound } from "./sound.js";
import { PlayView } from "./view.js";
import { WaitingCards } from "./waiting-cards.js";

/** @import {Route, Screen} from "../base/types.js" */
/** @import {Command, Listener, Transport, Update} from "./transport.js" */

const BEFORE_RESULT = 450;
const GATHERING = 750; // for the next card of a lead of several

/** @param {Screen} [screen] */
export const positionOf = (screen) => screen && `${[screen.game, screen.ply, screen.state]}`;

/** @implements {Listener} */
export class Controller {
  /** @type {Screen | undefined} */
  #screen;
  #readyAt = 0;
  #sent = false; // a command, since the screen on show
  #wantsTracker = false;
  #waiting = new WaitingCards();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #gathered;

  /** @param {Route} route @param {Transport} transport */
  constructor(route, transport) {
    const { signal } = route;
    this.route = route;
    this.transport = transport;
    this.view = new PlayView(route, () => transport.save, {
      move: (move) => this.#play(move),
      assist: (name) => this.#assist(name),
      several: () => this.#screen && chooseLead(this.#screen, this.#answerer()),
      skip: () => this.#send({ do: "skip" }),
      lookBack: () => this.#screen && openLastBout(this.#screen),
      next: () => this.lock.shut() && this.#send({ do: "next" }),
      menu: () => this.#openMenu(),
    });
    const { table, controls } = this.view;
    this.lock = new InputLock(table, (card, echo) => {
      // Half of a double tap chooses nothing, but it is safe to let it take a card back.
      const takesBack = this.#waiting.cards.includes(card) && !this.#waiting.gathering;
      if (!echo || takesBack) this.#chooseAhead([card]);
    });
    listenToHand(
      table,
      (card, how) => this.#choose(card, how),
      (event, held) => this.lock.counts(event, held),
    );
    table.root.addEventListener("click", () => setTimeout(unlockSound, 50)); // after the answer
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      if (event.key === "Escape") this.#chooseAhead(this.#waiting.cards);
      else if (this.#screen) controls.press(event, this.#screen);
    };
    addEventListener("keydown", onKey, { signal });
    signal.addEventListener("abort", () => clearTimeout(this.#gathered));
    transport.open(this);
    const { pending } = transport.save;
    if (pending) this.#await(pending);
  }

  /** @param {unknown} error */
  fail(error) {
    showError(this.route.root, error);
  }

  held() {
    if (this.#sent) this.view.table.tell(t("status.held"));
  }

  /** @param {Screen} next */
  async ready(next) {
    const beat = this.#screen ? paceOf(this.route.params) * beatBetween(this.#screen, next) : 0;
    const left = this.#readyAt + beat - performance.now();
    if (left > 0) await sleep(left);
  }

  /** @param {Update} update */
  show(update) {
    const [last, { screen }] = [this.#screen, update];
    const moved = positionOf(last) !== positionOf(screen);
    const sameGame = last?.game === screen.game;
    const onward = sameGame && last.ply === screen.since && last.ply < screen.ply;
    const dealing = moved && !sameGame && screen.justDealt;
    const pace = paceOf(this.route.params);
    const skipped = sameGame && screen.since > last.ply;
    // Cards cannot be played in flight, and whoever has just followed a link has waited enough.
    const animated = last ? moved && !skipped : dealing && Boolean(history.state?.inside);
    this.#screen = screen;
    this.#sent = false;
    if (moved) this.lock.shut();
    if (onward) this.#waiting.update(screen);
    else if (moved) this.#waiting.clear();
    const change = { moved, onward, dealing, pace: animated ? pace : 0 };
    const { end, legible } = this.view.draw(update, change);
    this.view.showWaiting(this.#waiting);
    if (moved) this.#readyAt = performance.now() + (screen.state === "your-turn" ? legible : end);
    if (moved && last && screen.ending) this.#readyAt += BEFORE_RESULT * pace;
    if (this.#wantsTracker && screen.tracker) openTracker(screen);
    this.#wantsTracker = false;
    if (!this.lock.open) setState("waiting");
    if (screen.state !== "waiting") this.#offer(screen, Boolean(last));
  }

  /** Plays what waits, or takes presses, once the screen has been seen. @param {Screen} screen @param {boolean} live */
  async #offer(screen, live) {
    const current = () =>
      this.#screen === screen &&
      !this.#sent &&
      !this.#waiting.gathering &&
      !this.route.signal.aborted;
    const controls = screen.ending ? undefined : this.view.pressable();
    if (this.#readyAt > performance.now()) await sleep(this.#readyAt - performance.now());
    await this.lock.reopen(controls, () => current() && !this.#waiting.cards.length);
    if (!current()) return;
    if (!this.lock.open) return this.#move(this.#waiting.next(screen));
    if (screen.ending) this.view.showResult(screen.ending, live);
    setState(screen.state);
  }

  /** Takes no presses until the next screen. @param {string} [move] to mark as played */
  #await(move) {
    this.lock.shut();
    this.#sent = true;
    setState("waiting");
    for (const part of move?.split(" ") ?? []) this.view.point(part, "played");
  }

  /** @param {Command} command */
  #send(command) {
    if (command.do !== "move") this.#waiting.clear();
    this.view.showWaiting(this.#waiting);
    this.#await("move" in command ? command.move : undefined);
    this.transport.send(command);
  }

  /** With no move, the turn goes back to the player. @param {string | undefined} move */
  #move(move) {
    if (!this.#screen) return;
    if (move) {
      feedback("tap");
      this.#waiting.follow(move, this.#screen);
      this.#send({ do: "move", move });
    } else {
      this.view.showWaiting(this.#waiting);
      this.#offer(this.#screen, true);
    }
  }

  /** @param {string} move */
  #play(move) {
    const { legal = [], leads = [] } = this.#screen ?? {};
    if (this.lock.open && [...legal, ...leads].includes(move)) this.#move(move);
  }

  /** For a dialog, whose answer counts only in the position that it asked about. */
  #answerer() {
    const position = positionOf(this.#screen);
    return (/** @type {string} */ move) =>
      positionOf(this.#screen) === position && this.#play(move);
  }

  /** @param {string} card @param {import("../table/drag.js").Gesture} how */
  #choose(card, how) {
    if (!this.lock.open || this.#screen?.state !== "your-turn") return;
    const { play, transfer } = this.#screen.plays[card] ?? {};
    const move = how === "transfer" ? transfer : (play ?? transfer);
    const refusal = this.#screen.why[card]?.[how === "transfer" ? "transfer" : "play"];
    const tapped = how === "tap";
    if (tapped && play && transfer) beatOrTransfer(card, { play, transfer }, this.#answerer());
    else if (tapped && !usingKeys() && this.#waiting.gather(card, this.#screen)) this.#gather();
    else if (move) this.#play(move);
    else if (refusal) this.view.refuse(refusal);
  }

  /** Waits a moment for another card of the rank, if there is one. */
  #gather() {
    const lead = () => this.#waiting.gathering && this.#move(this.#waiting.lead());
    clearTimeout(this.#gathered);
    this.lock.shut();
    setState("waiting");
    this.view.showWaiting(this.#waiting);
    if (this.#waiting.cards.length && this.#waiting.choices.length)
      this.#gathered = setTimeout(lead, GATHERING);
    else lead();
  }

  /** Lets these wait for their turn, or takes them back. @param {string[]} cards */
  #chooseAhead(cards) {
    if (!cards.filter((card) => this.#waiting.toggle(card)).length) return;
    feedback("tap");
    if (this.#waiting.gathering) return this.#gather();
    this.view.showWaiting(this.#waiting);
    // The turn came while the finger was down.
    if (this.#screen && this.lock.shut()) this.#move(this.#waiting.next(this.#screen));
  }

  /** @param {import("./controls.js").Assist} name */
  #assist(name) {
    const screen = this.#screen;
    if (!this.lock.open || screen?.state !== "your-turn") return;
    if (name === "undo" && !screen.canUndo) return;
    if (!this.transport.save.summary.assisted) notify(t("assist.marked"));
    this.#wantsTracker = name === "tracker";
    this.#send({ do: name === "tracker" ? "track" : name });
  }

  #openMenu() {
    if (!this.#screen) return;
    this.#chooseAhead(this.#waiting.cards);
    openMenu(this.transport.save, this.#screen, {
      resign: () => this.#send({ do: "resign" }),
      redraw: () => this.#sent || this.#send({ do: "show" }),
    });
  }
}
