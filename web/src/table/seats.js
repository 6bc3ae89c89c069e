// The other players: who they are, what they are doing and how many cards they hold.
import { hasText, t } from "../base/i18n.js";
import { findOpponent } from "../base/opponents.js";
import { emblem } from "../cards/emblems.js";
import { cardBack, cardChip, namedCard } from "../cards/face.js";
import { sorted } from "../cards/order.js";
import { portrait } from "../cards/portrait.js";
import { fill, h, set, styled } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { describeSeat } from "./speech.js";

/** @import {Position, Seat} from "../base/types.js" */

const SPEAKING = 1_600;
const MOST_BACKS = 10; // at a bigger table, where the number says the rest

/** @param {string} role */
export const roleBadge = (role) =>
  ["attacker", "defender", "out"].includes(role) &&
  h("span", { class: `role ${role}` }, icon(role));

/** In the opponent's own words, if it has any. @param {string} level @param {string} words */
export function lineOf(level, words) {
  const own = `say.${findOpponent(level)?.id}.${words}`;
  return t(hasText(own) ? own : `say.${words}`);
}

class SeatView {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #silence;
  #taking = false;

  /** @param {Seat} seat @param {string} name @param {number} across from -1 at the left to 1 */
  constructor({ level, partner, name: person }, name, across) {
    this.name = name;
    this.badges = h("span");
    this.face = h(
      "span",
      { class: "face", "aria-hidden": "true" },
      portrait(level, person),
      this.badges,
    );
    this.cards = h("div");
    this.bubble = h("p", { class: "bubble", "aria-hidden": "true", hidden: true });
    const label = h(
      "span",
      { class: "plate", "aria-hidden": "true" },
      partner && icon("partner"),
      h(person ? "bdi" : "span", {}, name),
    );
    const who = h("div", { class: "who" }, this.face, label, this.bubble);
    this.root = styled(h("div", { class: "seat", "data-partner": partner }, who, this.cards), {
      across,
    });
  }

  /** @param {Position} position @param {number} index */
  draw(position, index) {
    const { count, role, cards } = /** @type {Seat} */ (position.seats[index]);
    const crowd = position.seats.length > 2;
    const shown = cards && sorted(cards, position.trump, "suit");
    const faces = shown
      ? shown.map((card) => (crowd ? cardChip(card) : namedCard(card, { "data-shown": card })))
      : Array.from({ length: crowd ? Math.min(MOST_BACKS, count) : count }, cardBack);
    const chips = shown && crowd;
    this.cards.className = chips ? "chips" : "fan";
    fill(this.cards, ...(chips ? faces : faces.map((face) => h("span", { class: "slot" }, face))));
    fill(
      this.badges,
      role === "durak" ? emblem("lost") : roleBadge(role),
      role !== "out" && h("b", { class: "held-count" }, count),
    );
    set(this.root, {
      role: shown ? "group" : "img",
      "aria-label": describeSeat(position, index, this.name),
      "data-role": role,
      "data-turn": position.mover === index,
    });
  }

  /** "I take" stays while it is true, and other words for a moment. @param {string} level @param {string} [says] */
  say(level, says) {
    if (!says && !this.#taking) return;
    clearTimeout(this.#silence);
    this.#taking = says === "take";
    this.bubble.hidden = !says;
    if (says) this.speak(lineOf(level, says), this.#taking ? 0 : SPEAKING);
  }

  /** @param {string} text @param {number} time 0 for until something else is said */
  speak(text, time) {
    clearTimeout(this.#silence);
    this.bubble.textContent = text;
    this.bubble.hidden = false;
    if (time) this.#silence = setTimeout(() => set(this.bubble, { hidden: true }), time);
  }
}

export class Seats {
  root = h("div", { class: "seats" });
  /** From seat 1 on. @type {SeatView[]} */
  views = [];

  /** @param {Position} position @param {string[]} names */
  draw(position, names) {
    const others = position.seats.slice(1);
    const middle = (others.length - 1) / 2;
    const before = others.length === this.views.length ? this.views : [];
    this.views = others.map((seat, at) => {
      const [view, name] = [before[at], names[at + 1] ?? ""]; // it changes when a friend leaves
      return view?.name === name ? view : new SeatView(seat, name, middle && at / middle - 1);
    });
    if (this.views.some((view, at) => view !== before[at]))
      fill(this.root, ...this.views.map(({ root }) => root));
    for (const [at, view] of this.views.entries()) view.draw(position, at + 1);
  }

  /** @param {Position} position @param {boolean} talk false to keep them quiet */
  speak({ seats }, talk) {
    for (const [at, { level, says }] of seats.slice(1).entries())
      this.views[at]?.say(level, talk ? says : undefined);
  }
}
