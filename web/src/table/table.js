// The table: draws any position that Python describes, and knows no rule.

import { say, t } from "../base/i18n.js";
import { named, namesAt } from "../base/opponents.js";
import { cardOf } from "../cards/order.js";
import { h, styled } from "../ui/dom.js";
import { Hand } from "./hand.js";
import { pairsLayout } from "./layout.js";
import { animateChange, snapshot } from "./motion.js";
import { roleBadge, Seats } from "./seats.js";
import { drawDiscards, drawPairs, drawTalon } from "./zones.js";

/** @import {Message, Position} from "../base/types.js" */

const FULL_HAND = 14; // more cards than this need rows, and so more room
const STILL = { end: 0, legible: 0 };

export class Table {
  /**
   * @param {object} options
   * @param {boolean} options.playable false in a replay, where the status is read out as it changes
   * @param {() => string} options.sortBy
   * @param {AbortSignal} options.signal
   * @param {HTMLElement} [options.panel] the graph of a review, or the log of a game
   */
  constructor({ playable, sortBy, signal, panel }) {
    this.sortBy = sortBy;
    this.bar = h("header", { class: "bar" });
    this.seats = new Seats();
    /** @type {string[]} */
    this.names = [];
    this.talon = h("div", { class: "talon", role: "img" });
    this.discards = playable
      ? h("button", { class: "discards", type: "button", title: t("bout.last") })
      : h("div", { class: "discards", role: "img" });
    this.pairs = h("div", { class: "pairs" });
    this.field = h(
      "div",
      { class: "field", role: "group", "aria-label": t("zone.table") },
      this.pairs,
    );
    this.status = h("div", { class: "status", tabindex: -1, "aria-live": !playable && "polite" });
    this.hand = new Hand(playable);
    this.actions = h("div", { class: "actions" });
    this.flying = h("div", { class: "flying", "aria-hidden": "true" });
    const { bar, seats, talon, discards, field, status, hand, actions, flying } = this;
    const zones = [
      bar,
      seats.root,
      talon,
      discards,
      field,
      status,
      hand.root,
      panel,
      actions,
      flying,
    ];
    this.root = h("div", { class: playable ? "table" : "table review" }, ...zones);
    const resizes = new ResizeObserver(() => this.#arrange());
    resizes.observe(field);
    resizes.observe(hand.root);
    signal.addEventListener("abort", () => resizes.disconnect());
    visualViewport?.addEventListener("resize", () => this.#allowScrolling(), { signal });
  }

  #arrange() {
    const { clientWidth, clientHeight } = this.hand.root;
    const count = this.pairs.childElementCount;
    const { size, columns } = pairsLayout(count, this.field.clientWidth, this.field.clientHeight);
    styled(this.pairs, { card: `${size}px`, columns });
    this.hand.arrange(clientWidth, clientHeight);
    this.#allowScrolling();
  }

  /** When zoomed in or in a tiny window, a swipe over the hand scrolls, and drags no card. */
  #allowScrolling() {
    const hidden = this.root.offsetHeight - (visualViewport?.height ?? innerHeight);
    this.root.toggleAttribute("data-scrolls", hidden > 1);
    // Keys can scroll a long text only if they can reach it.
    this.status.tabIndex = this.status.scrollHeight > this.status.clientHeight + 1 ? 0 : -1;
  }

  /**
   * Returns how long the cards will be moving.
   * @param {Position} position
   * @param {{pace?: number, dealing?: boolean, news?: Message[]}} [change] a pace of 0 moves nothing
   */
  draw(position, { pace = 0, dealing = false, news } = {}) {
    const before = pace ? snapshot(this) : null;
    this.names = namesAt(position);
    this.root.dataset.seats = `${position.seats.length}`;
    this.root.toggleAttribute("data-full-hand", position.hand.length > FULL_HAND);
    this.seats.draw(position, this.names);
    drawTalon(this.talon, position);
    drawDiscards(this.discards, position);
    drawPairs(this.pairs, position);
    this.hand.draw(position, this.sortBy());
    const told = [position.status, position.aside ?? []].flat().map((one) => this.say(one));
    const words = h(
      "span",
      {},
      news && h("b", {}, news.map((one) => this.say(one)).join(" "), " "),
      told.join(" "),
    );
    this.#write(
      [roleBadge(position.seats[0]?.role ?? ""), words],
      position.legal.length ? "turn" : "",
    );
    this.#arrange();
    return before ? animateChange(this, before, position, pace, dealing) : STILL;
  }

  /** Marks the card of a move, until the next position. @param {string} move @param {string} mark */
  mark(move, mark) {
    this.hand.find(cardOf(move) ?? "")?.setAttribute("data-mark", mark);
  }

  /** @param {string | import("../ui/dom.js").Child[]} text @param {string} [tone] */
  tell(text, tone = "") {
    this.#write([h("span", {}, ...[text].flat())], tone);
    this.#arrange(); // a longer text leaves the cards less room
  }

  /** @param {import("../ui/dom.js").Child[]} parts @param {string} tone */
  #write(parts, tone) {
    this.status.replaceChildren(h("p", { class: tone }, ...parts));
  }

  /** @param {Message} message about a seat at this table */
  say(message) {
    return say(named(message, this.names));
  }
}
