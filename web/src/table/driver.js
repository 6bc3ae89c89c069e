// Turns gestures into moves, for any screen that has a table. The screen gives it positions and
// hears its moves, and <Table> draws what it holds.

import { signal } from "@preact/signals";
import { say, sayAloud } from "../base/i18n.js";
import { sayAt } from "../base/opponents.js";
import { sleep } from "../base/sleep.js";
import { cardOf } from "../cards/order.js";
import { announce } from "../ui/notices.js";
import { echoLeft, endsPressOn, latestPress, usingKeys } from "../ui/press.js";
import { feedback } from "./sound.js";
import { WaitingCards } from "./waiting-cards.js";

/** @import {Children, Message, Plays, Position, Screen} from "../base/types.js" */
/** @import {Gesture} from "./gestures.js" */

/**
 * @typedef {"watching" | "choosing" | "gathering" | "sent"} Phase
 *   watching: it is another's turn, or the position has not yet been on show for long enough
 *   choosing: a press counts
 *   gathering: a lead waits a moment for more cards of its rank
 *   sent: a move has been made, and not yet answered
 *
 * @typedef {object} Showing
 * @property {"same" | "onward" | "jump"} [change] from the position before
 * @property {number} [pace] 0 moves no card
 * @property {boolean} [dealing]
 * @property {boolean} [asks] whether it waits for the player; by default, if they have a move
 * @property {number} [pause] before it does so
 *
 * @typedef {object} Surface what the driver needs of the drawn table
 * @property {() => Element[]} pressable
 * @property {(card: string, moves: Plays, play: (move: string) => unknown) => void} askHow
 */

const GATHERING = 750;

export class Driver {
  phase = signal(/** @type {Phase} */ ("watching"));
  shown = signal(/** @type {(Showing & {position: Position}) | null} */ (null));
  /** Whether the position has been on show for long enough to ask something of the player. */
  seen = signal(false);
  /** By card, or by a button's move. */
  marks = signal(/** @type {Record<string, string>} */ ({}));
  /** What stands in for the position's status. */
  told = signal(/** @type {{words: Children, tone?: string} | null} */ (null));
  waiting = signal(
    /** @type {{cards: string[], choices: string[]}} */ ({ cards: [], choices: [] }),
  );
  /** @type {Surface | undefined} */
  surface;
  /** When the cards will have come to rest. */
  readyAt = 0;
  #ahead = new WaitingCards();
  // The numbers of presses, not the presses, whose targets would keep the last table in memory.
  #openedAt = latestPress().number;
  #shutAt = latestPress().number;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #gathered;

  /**
   * @param {AbortSignal} signal @param {(move: string) => unknown} onMove
   * @param {{live?: boolean}} [options] in a live game, cards can be chosen ahead and led together
   */
  constructor(signal, onMove, { live = false } = {}) {
    this.signal = signal;
    this.onMove = onMove;
    this.live = live;
  }

  get position() {
    return this.shown.peek()?.position;
  }

  /** @param {Phase} phase */
  #is = (phase) => this.phase.peek() === phase && !this.signal.aborted;

  get isChoosing() {
    return this.#is("choosing");
  }

  /** @param {Phase} phase */
  #enter(phase) {
    if (phase === "choosing") this.#openedAt = latestPress().number;
    else if (this.isChoosing) this.#shutAt = latestPress().number;
    this.phase.value = phase;
    this.waiting.value = { cards: this.#ahead.cards, choices: this.#ahead.choices };
  }

  /** @param {Position} position @param {Showing} [how] */
  show(position, { change = "jump", asks = position.legal.length > 0, ...how } = {}) {
    if (change === "jump") this.#ahead.clear();
    const isWaiting = this.live && !position.legal.length;
    if (change === "onward" || isWaiting) this.#ahead.update(/** @type {Screen} */ (position));
    if (change !== "same") [this.seen.value, this.readyAt] = [false, 0];
    if (change !== "same" || this.#is("sent") || (isWaiting && !asks)) this.#enter("watching");
    this.shown.value = { position, asks, ...how };
    this.marks.value = {};
    this.told.value = null;
  }

  /** The table has drawn the position. @param {{end: number, legible: number}} flights how long they take */
  drawn({ end, legible }) {
    const wait = (this.position?.legal.length ? legible : end) + (this.shown.peek()?.pause ?? 0);
    this.readyAt = Math.max(this.readyAt, performance.now() + wait);
    this.#offer();
  }

  /** Plays what waits, or takes presses once no echo can hit, so that drumming fingers play nothing. */
  async #offer() {
    const shown = this.shown.peek();
    if (!shown?.asks) return;
    const current = () => shown === this.shown.peek() && this.#is("watching");
    const controls = shown.position.legal.length ? this.surface?.pressable() : undefined;
    if (this.readyAt > performance.now()) await sleep(this.readyAt - performance.now());
    while (current() && !this.#ahead.cards.length && echoLeft(controls))
      await sleep(echoLeft(controls));
    if (!current()) return;
    if (this.#ahead.cards.length) return this.#move(this.#ahead.next(shown.position));
    this.#enter("choosing");
    this.seen.value = true;
  }

  /** Marks the card or the button of a move, until the next position. @param {string} move @param {string} mark */
  mark(move, mark) {
    this.marks.value = { ...this.marks.peek(), [cardOf(move) ?? move]: mark };
  }

  /** @param {Children} words @param {string} [tone] */
  tell(words, tone) {
    this.told.value = { words, tone };
  }

  /** Takes no presses until the next position. @param {string} [move] that has been made, if it was one */
  awaitAnswer(move) {
    if (!move) this.#ahead.clear();
    this.#enter("sent");
    for (const part of move?.split(" ") ?? []) this.mark(part, "played");
  }

  /** With no move, the turn goes back to the player. @param {string | undefined} move */
  #move(move) {
    if (!move) {
      this.#enter("watching");
      return void this.#offer();
    }
    feedback("tap");
    if (this.live && this.position) this.#ahead.follow(move, this.position);
    this.awaitAnswer(move);
    this.onMove(move);
  }

  /** @param {string} move */
  play(move) {
    const { legal = [], leads = [] } = this.position ?? {};
    if (this.isChoosing && [...legal, ...leads].includes(move)) this.#move(move);
  }

  /** For a dialog, whose answer counts only in the position that it asked about. */
  answerer() {
    const asked = this.position?.ply;
    return (/** @type {string} */ move) => this.position?.ply === asked && this.play(move);
  }

  /** @param {Event} event a click or a drop @param {Element} control */
  counts(event, control) {
    return this.isChoosing && endsPressOn(event, control, this.#openedAt);
  }

  /** @param {string} card @param {Gesture} how */
  choose(card, how) {
    const { position } = this;
    if (!this.isChoosing || !position) return;
    const { play, transfer } = position.plays[card] ?? {};
    const move = how === "transfer" ? transfer : (play ?? transfer);
    const refusal = position.why[card]?.[how === "transfer" ? "transfer" : "play"];
    const tapped = how === "tap";
    if (tapped && play && transfer) this.surface?.askHow(card, { play, transfer }, this.answerer());
    else if (tapped && this.live && !usingKeys() && this.#ahead.gather(card, position))
      this.#gather();
    else if (move) this.play(move);
    else if (refusal) this.#refuse(refusal);
  }

  /** In the guided game, points to a move. @param {Message} [refusal] that called for it */
  nudge(refusal) {
    const position = /** @type {Screen} */ (this.position);
    if (!position.nudge || !this.isChoosing) return;
    const { move, words } = position.nudge;
    this.mark(move, "hint");
    this.tell(
      `${sayAt(position, refusal ?? position.status)} ${say(words)}`,
      refusal ? "refusal" : "advice",
    );
    announce(sayAloud(words));
  }

  /** @param {Message} refusal */
  #refuse(refusal) {
    this.tell(say(refusal), "refusal");
    announce(sayAloud(refusal));
    feedback("refused");
    this.nudge(refusal);
  }

  #gather() {
    const lead = () => this.#is("gathering") && this.#move(this.#ahead.lead());
    clearTimeout(this.#gathered);
    this.#enter("gathering");
    if (this.#ahead.cards.length && this.#ahead.choices.length)
      this.#gathered = setTimeout(lead, GATHERING);
    else lead();
  }

  /** A tap that came before its turn. @param {Event} event @param {HTMLElement} held @param {boolean} echo */
  tapEarly(event, held, echo) {
    const card = held.dataset.card ?? "";
    // Half of a double tap chooses nothing, but it is safe to let it take a card back.
    const takesBack = this.#ahead.cards.includes(card) && !this.#is("gathering");
    if (endsPressOn(event, held, this.#shutAt) && (!echo || takesBack)) this.#toggle([card]);
  }

  takeBack() {
    this.#toggle(this.#ahead.cards);
  }

  /** Lets these wait for their turn, or takes them back. @param {string[]} cards */
  #toggle(cards) {
    if (!cards.filter((card) => this.#ahead.toggle(card)).length) return;
    feedback("tap");
    if (this.#is("gathering")) this.#gather();
    else if (!this.isChoosing) this.#enter(this.phase.peek());
    else if (this.position) this.#move(this.#ahead.next(this.position)); // the turn came while the finger was down
  }
}
