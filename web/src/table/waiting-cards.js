// Cards that are chosen before they can be played: the next of a quick run of taps, or part of a
// lead of several. Python says which may wait, and what each was meant for.

/** @import {Position, Screen} from "../base/types.js" */

/** @param {string} lead */
const cardsOf = (lead) => lead.replaceAll("+", "").split(" ");

export class WaitingCards {
  /** Each waiting card's meaning, in the order chosen. @type {Map<string, string>} */
  #chosen = new Map();
  /** What may be chosen now. @type {Record<string, string>} */
  #open = {};
  /** While a lead is being gathered, those that it may become. @type {string[]} */
  #leads = [];

  get cards() {
    return [...this.#chosen.keys()];
  }

  get gathering() {
    return this.#leads.length > 0;
  }

  /** The cards that could still join those that wait. */
  get choices() {
    if (!this.gathering) return Object.keys(this.#open).filter((card) => !this.#chosen.has(card));
    const fitting = this.#leads
      .map(cardsOf)
      .filter((cards) => this.cards.every((card) => cards.includes(card)));
    return [...new Set(fitting.flat())].filter((card) => !this.#chosen.has(card));
  }

  /** Chooses a card, or takes it back. Returns whether it could. @param {string} card */
  toggle(card) {
    if (this.#chosen.delete(card)) return true;
    if (!this.choices.includes(card)) return false;
    this.#chosen.set(card, this.#open[card] ?? "");
    return true;
  }

  clear() {
    this.#chosen.clear();
    this.#open = {};
    this.#leads = [];
  }

  /** Returns whether this card can be led with others. @param {string} card @param {Position} position */
  gather(card, { leads }) {
    this.clear();
    this.#leads = leads.filter((lead) => cardsOf(lead)[0]?.[0] === card[0]);
    return this.gathering && this.toggle(card);
  }

  /** The move that leads what was gathered, if anything was. */
  lead() {
    const { cards } = this;
    const same = (/** @type {string} */ lead) =>
      `${cardsOf(lead).sort()}` === `${[...cards].sort()}`;
    const move = this.#leads.find(same) ?? (cards.length === 1 ? cards[0] : undefined);
    this.clear();
    return move;
  }

  /** @param {string} move that has just been sent @param {Position} position */
  follow(move, { plays }) {
    const cards = cardsOf(move);
    const ahead = Object.entries(plays[cards[0] ?? ""]?.ahead ?? {});
    this.#open = Object.fromEntries(ahead.filter(([card]) => !cards.includes(card)));
  }

  /** Gives back what has lost its meaning. @param {Screen} screen */
  update({ state, ahead, plays }) {
    const still = (/** @type {Record<string, string>} */ meanings) =>
      Object.fromEntries(
        Object.entries(meanings).filter(([card, was]) => plays[card]?.meaning === was),
      );
    this.#open = state === "your-turn" ? still(this.#open) : ahead;
    for (const [card, meaning] of this.#chosen) {
      const now = state === "your-turn" ? plays[card]?.meaning : ahead[card];
      if (now !== meaning) this.#chosen.delete(card);
    }
  }

  /** The move of the first that waits. @param {Position} position */
  next({ plays }) {
    const [card = ""] = this.cards;
    const meant = plays[card]?.meaning === this.#chosen.get(card);
    this.#chosen.delete(card);
    return meant ? plays[card]?.play : undefined;
  }
}
