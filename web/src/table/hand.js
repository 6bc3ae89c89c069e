// The player's hand. Presses go to the faces, so each visible point belongs to the card drawn there.

import { cardName, t } from "../base/i18n.js";
import { cardFace } from "../cards/face.js";
import { sorted } from "../cards/order.js";
import { h, set, styled } from "../ui/dom.js";
import { handLayout } from "./layout.js";

/** @import {Position} from "../base/types.js" */

export class Hand {
  /** The click that follows a drag, or a slip on to the next card, is no tap. */
  strayed = false;
  /** The cards as they were laid out, while a played one leaves its gap. @type {HTMLElement[] | null} */
  #laid = null;

  /** @param {boolean} playable false in a replay */
  constructor(playable) {
    this.playable = playable;
    this.root = h("div", { class: "hand", role: "group", "aria-label": t("zone.hand") });
    /** @type {HTMLElement[]} */
    this.cards = [];
    this.root.addEventListener("keydown", (event) => this.#moveFocus(event));
  }

  /** @param {string} card */
  find(card) {
    return this.cards.find((element) => element.dataset.card === card);
  }

  /** @param {string} card */
  #make(card) {
    const attributes = { class: "held", "data-card": card, "data-zone": "hand" };
    return this.playable
      ? h("button", { ...attributes, type: "button" }, cardFace(card))
      : h("span", { ...attributes, role: "img" }, cardFace(card));
  }

  /** @param {Position} position @param {string} sortBy */
  draw({ hand, trump, legal, plays, attacks }, sortBy) {
    const wanted = sorted(hand, trump, sortBy).map((card) => this.find(card) ?? this.#make(card));
    for (const old of this.cards) if (!wanted.includes(old)) old.remove();
    // Cards that stay are not reinserted, which would take the focus from them.
    wanted.forEach((element, index) => {
      const there = this.root.children[index];
      if (there !== element) this.root.insertBefore(element, there ?? null);
    });
    this.cards = wanted;
    const kept = this.#laid?.filter((element) => wanted.includes(element));
    if (!attacks.length || wanted.some((element, at) => element !== kept?.[at])) this.#laid = null;
    for (const element of wanted) {
      const card = element.dataset.card ?? "";
      const playable = card in plays;
      const notes = [card[1] === trump && t("card.trump"), playable && t("card.playable")];
      set(element, {
        "aria-label": [cardName(card), ...notes.filter(Boolean)].join(", "),
        "data-legal": playable,
        "data-transfers": Boolean(plays[card]?.transfer),
        "data-trump": card[1] === trump,
        "data-mark": null,
        tabindex: this.playable && (playable ? 0 : -1),
      });
    }
    this.root.toggleAttribute("data-choosing", legal.length > 0);
  }

  /** Until the bout ends, so that the next card is still where the thumb is going. */
  holdPlaces() {
    this.#laid ??= this.cards;
  }

  get holdsPlaces() {
    return this.#laid !== null;
  }

  /** @param {string[]} waiting in order @param {string[]} choices those that could join them */
  showWaiting(waiting, choices) {
    for (const element of this.cards) {
      const card = element.dataset.card ?? "";
      const place = waiting.indexOf(card) + 1;
      set(element, {
        "data-waits": place || null,
        "data-ahead": choices.includes(card),
        "aria-description": place > 0 && t("card.waits"),
      });
    }
  }

  legalCards() {
    return this.cards.filter((element) => element.hasAttribute("data-legal"));
  }

  /** @param {number} width @param {number} height */
  arrange(width, height) {
    const cards = this.#laid ?? this.cards;
    const { size, places } = handLayout(cards.length, width, height);
    styled(this.root, { card: `${size}px` });
    places.forEach(({ angle, ...place }, index) => {
      const pixels = Object.entries(place).map(([name, value]) => [name, `${value}px`]);
      const element = cards[index];
      if (element) styled(element, { ...Object.fromEntries(pixels), angle: `${angle}deg` });
    });
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    const cards = this.legalCards();
    const at = cards.indexOf(/** @type {HTMLElement} */ (event.target));
    /** @type {Record<string, number>} */
    const targets = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    cards.at(target % cards.length)?.focus();
  }
}
