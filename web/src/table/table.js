// The table: draws any position that Python describes, and knows no rule.
import { say, t } from "../i18n.js";
import { h, styled } from "../ui/dom.js";
import { Hand } from "./hand.js";
import { pairsLayout } from "./layout.js";
import { animateChange, snapshot } from "./motion.js";
import { drawDiscards, drawPairs, drawRival, drawTalon } from "./zones.js";

/** @import {Position} from "../types.js" */

export class Table {
  /** @param {{playable: boolean, signal: AbortSignal}} options */
  constructor({ playable, signal }) {
    this.bar = h("header", { class: "bar" });
    this.rival = h("div", { class: "rival" });
    this.talon = h("div", { class: "talon", role: "img" });
    this.discards = h("div", { class: "discards", role: "img" });
    this.pairs = h("div", { class: "pairs" });
    this.field = h(
      "div",
      { class: "field", role: "group", "aria-label": t("zone.table") },
      this.pairs,
    );
    this.status = h("div", { class: "status", tabindex: -1 });
    this.hand = new Hand(playable);
    this.actions = h("div", { class: "actions" });
    this.flying = h("div", { class: "flying", "aria-hidden": "true" });
    const { bar, rival, talon, discards, field, status, hand, actions, flying } = this;
    const zones = [bar, rival, talon, discards, field, status, hand.root, actions, flying];
    this.root = h("div", { class: "table" }, ...zones);
    const resizes = new ResizeObserver(() => this.#arrange());
    resizes.observe(field);
    resizes.observe(hand.root);
    signal.addEventListener("abort", () => resizes.disconnect());
  }

  #arrange() {
    const { clientWidth, clientHeight } = this.hand.root;
    const count = this.pairs.childElementCount;
    const { size, columns } = pairsLayout(count, this.field.clientWidth, this.field.clientHeight);
    styled(this.pairs, { card: `${size}px`, columns });
    this.hand.arrange(clientWidth, clientHeight);
  }

  /**
   * Returns how long the cards will be moving.
   * @param {Position} position
   * @param {{pace?: number, dealing?: boolean}} [motion] a pace of 0 moves nothing
   */
  draw(position, { pace = 0, dealing = false } = {}) {
    const before = pace ? snapshot(this) : null;
    drawRival(this.rival, position);
    drawTalon(this.talon, position);
    drawDiscards(this.discards, position);
    drawPairs(this.pairs, position);
    this.hand.draw(position);
    this.tell(say(position.status));
    this.#arrange();
    return before ? animateChange(this, before, position.event, pace, dealing) : 0;
  }

  /** @param {string} text @param {string} [tone] */
  tell(text, tone = "") {
    this.status.replaceChildren(h("p", { class: tone }, text));
  }
}
