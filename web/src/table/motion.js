// Cards fly from where they were to where they are. The page is already in its final state, so
// nothing waits for an animation and cutting one short does no harm.
import { cardBack } from "../cards/face.js";
import { styled } from "../ui/dom.js";

/** @import {Table} from "./table.js" */
/** @import {TableEvent} from "../base/types.js" */
/** @typedef {{x: number, y: number, size: number, angle: number}} Place */
/** @typedef {Map<string, {place: Place, face: HTMLElement}>} Snapshot */

const FLIGHT = 300;
const ALL_BUT_LANDED = 200; // the easing leaves little way to go
const STAGGER = 55;
const EASING = "cubic-bezier(.25, .8, .3, 1)";
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {HTMLElement} element @param {number} [size] @returns {Place} */
function placeOf(element, size = element.offsetWidth) {
  const { left, top, width, height } = element.getBoundingClientRect();

  return { x: left + width / 2, y: top + height / 2, size, angle: 0 };
}

/** Every face-up card. @param {Table} table @returns {Snapshot} */
export function snapshot(table) {
  const found = new Map();
  for (const element of table.root.querySelectorAll("[data-card], [data-shown]")) {
    const face = /** @type {HTMLElement} */ (element.querySelector(".card") ?? element);
    const card = element.getAttribute("data-card") ?? element.getAttribute("data-shown");
    found.set(card, { place: placeOf(face), face });
  }
  return found;
}

/** The keyframe that makes something at `home` look as if at `place`. @param {Place} place @param {Place} home */
const seenAt = (place, home) => ({
  translate: `${place.x - home.x}px ${place.y - home.y}px`,
  scale: `${place.size / home.size}`,
  rotate: `${place.angle - home.angle}deg`,
});

class Flights {
  /** @param {Table} table @param {number} pace */
  constructor(table, pace) {
    this.layer = table.flying;
    this.pace = pace;
    this.end = 0;
    this.legible = 0;
  }

  /** @param {HTMLElement} face @param {Keyframe[]} frames @param {number} delay */
  #fly(face, frames, delay) {
    this.end = Math.max(this.end, (delay + FLIGHT) * this.pace);
    if (!face.matches(".back, .flying *")) {
      this.legible = Math.max(this.legible, (delay + ALL_BUT_LANDED) * this.pace);
    }
    const timing = { duration: FLIGHT * this.pace, delay: delay * this.pace, easing: EASING };
    return face.animate(frames, { ...timing, fill: "backwards" });
  }

  /** @param {HTMLElement} face @param {Place} from @param {Place} to @param {number} [delay] hidden till then */
  arrive(face, from, to, delay = 0) {
    if (Math.hypot(from.x - to.x, from.y - to.y, from.size - to.size) < 1) return;
    const start = seenAt(from, to);
    const fadeIn = delay
      ? [
          { ...start, opacity: 0 },
          { ...start, opacity: 1, offset: 0.01 },
        ]
      : [start];
    this.#fly(face, [...fadeIn, seenAt(to, to)], delay);
  }

  /** A copy of a card that is no longer drawn. @param {HTMLElement} face @param {Place} from @param {Place} to */
  leave(face, from, to, delay = 0) {
    const copy = cardBack();
    copy.className = face.className;
    copy.append(...face.childNodes);
    this.layer.append(styled(copy, { card: `${from.size}px`, x: `${from.x}px`, y: `${from.y}px` }));
    const home = { ...from, angle: 0 };
    const frames = [
      seenAt(from, home),
      { opacity: 1, offset: 0.9 },
      { ...seenAt(to, home), opacity: 0 },
    ];
    const flight = this.#fly(copy, frames, delay);
    flight.onfinish = flight.oncancel = () => copy.remove();
  }
}

/**
 * Returns how long it will all take, and how long until every face is where it can be read.
 * @param {Table} table @param {Snapshot} before @param {TableEvent[]} events
 * @param {number} pace @param {boolean} dealing
 */
export function animateChange(table, before, events, pace, dealing) {
  if (reducedMotion.matches) return { end: FLIGHT * pace, legible: ALL_BUT_LANDED * pace };
  const small = table.discards.offsetWidth;
  const talon = placeOf(table.talon, small);
  const rival = placeOf(table.rival, small);
  const discards = { ...placeOf(table.discards, small), angle: 15 };
  const after = snapshot(table);
  const backs = /** @type {HTMLElement[]} */ ([...table.rival.querySelectorAll(".back")]);
  const draws = events.filter(({ kind }) => kind === "draw");
  const theirCount = dealing ? backs.length : (draws.find(({ seat }) => seat)?.size ?? 0);
  const theirs = backs
    .slice(backs.length - theirCount)
    .map((face) => ({ face, place: placeOf(face) }));
  const mine = dealing
    ? table.hand.cards.map((held) => held.dataset.card)
    : draws.flatMap(({ cards }) => cards);
  const flights = new Flights(table, pace);
  const clearing = dealing ? 1 : 0.7 * FLIGHT;
  /** When a seat's nth card leaves the talon. @param {number} seat @param {number} index */
  const drawnAt = (seat, index) => {
    const waits = seat === draws[0]?.seat ? 0 : seat ? mine.length : theirs.length;
    return clearing + STAGGER * (dealing ? 2 * index + seat : waits + index);
  };

  for (const [card, { face, place }] of after) {
    const was = dealing ? undefined : before.get(card)?.place;
    if (mine.includes(card))
      flights.arrive(face, was ?? talon, place, drawnAt(0, mine.indexOf(card)));
    else if (was) flights.arrive(face, was, place);
    else if (face.dataset.zone !== "turned" || !dealing) flights.arrive(face, rival, place);
  }
  for (const [index, { face, place }] of theirs.entries()) {
    flights.arrive(face, talon, place, drawnAt(1, index));
  }
  for (const [card, { face, place }] of dealing ? [] : before) {
    const discarded = events[0]?.kind === "discard" && face.dataset.zone === "table";
    if (!after.has(card)) flights.leave(face, place, discarded ? discards : rival);
  }
  return { end: flights.end, legible: flights.legible };
}
