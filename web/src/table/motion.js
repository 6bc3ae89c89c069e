// Cards fly from where they were to where they are. The page is already in its final state, so
// nothing waits for an animation and cutting one short does no harm.

import { reducedMotion } from "../ui/motion.js";
import { setVariables } from "./arrange.js";

/** @import {Position} from "../base/types.js" */

/** @typedef {{x: number, y: number, size: number, angle: number}} Place */
/** @typedef {Map<string, {place: Place, face: HTMLElement}>} Snapshot */

const FLIGHT = 300;
const ALL_BUT_LANDED = 200; // the easing leaves little way to go
const STAGGER = 55;
const EASING = "cubic-bezier(.25, .8, .3, 1)";
const MOST_SHOWN = 3; // of the cards that a seat with no fan draws

/** @param {Element} within @param {string} selector */
const allIn = (within, selector) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** @param {Element} within @param {string} selector */
const zoneOf = (within, selector) => /** @type {HTMLElement} */ (within.querySelector(selector));

/** @param {HTMLElement} element @param {number} [size] @returns {Place} */
function placeOf(element, size = element.offsetWidth) {
  const { left, top, width, height } = element.getBoundingClientRect();
  const angle = Number.parseFloat(element.parentElement?.style.getPropertyValue("--angle") || "0");
  return { x: left + width / 2, y: top + height / 2, size, angle };
}

/** Every face-up card. @param {HTMLElement} table @returns {Snapshot} */
export function snapshot(table) {
  const found = new Map();
  for (const element of table.querySelectorAll("[data-card], [data-shown]")) {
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
  /** @param {HTMLElement} table @param {number} pace */
  constructor(table, pace) {
    this.layer = zoneOf(table, ".flying");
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

  /** A copy of a card that is no longer drawn. @param {HTMLElement | null} face none for a back @param {Place} from @param {Place} to */
  leave(face, from, to, delay = 0) {
    const copy = this.layer.appendChild(document.createElement("span"));
    copy.className = face?.className ?? "card back";
    copy.append(...(face?.cloneNode(true).childNodes ?? []));
    setVariables(copy, { card: `${from.size}px`, x: `${from.x}px`, y: `${from.y}px` });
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

/** Who draws how many, and when each seat's cards leave the talon. @param {HTMLElement} table @param {Position} position @param {boolean} dealing */
function drawsOf(table, { events, seats }, dealing) {
  if (dealing) {
    const stagger = STAGGER * Math.min(2, seats.length / 2 + 1);
    return seats.map(({ count }, seat) => ({
      seat,
      size: count,
      cards: seat ? [] : allIn(table, ".held").map((held) => held.dataset.card),
      at: (/** @type {number} */ index) => 1 + stagger * (index + seat / seats.length),
    }));
  }
  let start = 0.7 * FLIGHT;
  const stagger = seats.length > 2 ? STAGGER / 2 : STAGGER;
  return events
    .filter(({ kind }) => kind === "draw")
    .map(({ seat, size, cards }) => {
      const first = start;
      start += stagger * size;
      return { seat, size, cards, at: (/** @type {number} */ index) => first + stagger * index };
    });
}

/**
 * Returns how long it will all take, and how long until every face is where it can be read.
 * @param {HTMLElement} table @param {Snapshot} before @param {Position} position
 * @param {number} pace @param {boolean} dealing
 */
export function animateChange(table, before, position, pace, dealing) {
  if (!pace || reducedMotion.matches) return { end: FLIGHT * pace, legible: ALL_BUT_LANDED * pace };
  const { events } = position;
  const small = zoneOf(table, ".discards").offsetWidth;
  const talon = placeOf(zoneOf(table, ".talon"), small);
  const discards = { ...placeOf(zoneOf(table, ".discards"), small), angle: 15 };
  // Everything is measured before anything moves, so that the page is laid out once.
  const seats = allIn(table, ".seat").map((seat) => ({
    place: placeOf(zoneOf(seat, position.seats.length === 2 ? ".fan" : ".face"), 0.7 * small),
    backs: allIn(seat, ".back")
      .map((face) => ({ face, place: placeOf(face) }))
      .filter(({ place }) => place.size),
  }));
  const after = snapshot(table);
  /** Of the seat that played or picked up this card. @param {string} card */
  const seatWith = (card) => {
    const { seat = position.mover ?? 1 } = events.find(({ cards }) => cards.includes(card)) ?? {};
    return seats[Math.max(0, seat - 1)]?.place ?? talon;
  };
  const [flights, draws] = [new Flights(table, pace), drawsOf(table, position, dealing)];
  const mine = draws.find(({ seat }) => seat === 0);

  for (const [card, { face, place }] of after) {
    const was = dealing ? undefined : before.get(card)?.place;
    const drawn = mine?.cards.indexOf(card) ?? -1;
    if (mine && drawn >= 0) flights.arrive(face, was ?? talon, place, mine.at(drawn));
    else if (was) flights.arrive(face, was, place);
    else if (face.dataset.zone !== "turned" || !dealing)
      flights.arrive(face, seatWith(card), place);
  }
  for (const { seat, size, at } of draws) {
    const { backs = [], place = undefined } = seats[seat - 1] ?? {};
    for (const [index, back] of backs.slice(-size).entries()) {
      flights.arrive(back.face, talon, back.place, at(index));
    }
    for (let index = 0; place && !backs.length && index < Math.min(size, MOST_SHOWN); index++) {
      flights.leave(null, talon, place, at(index));
    }
  }
  const discarded = events.find(({ kind }) => kind === "discard")?.cards ?? [];
  const drawer = seats[(draws.at(-1)?.seat ?? 0) - 1]?.place;
  for (const [card, { face, place }] of dealing ? [] : before) {
    if (after.has(card)) continue;
    const owner = (face.dataset.zone === "turned" && drawer) || seatWith(card);
    flights.leave(face, place, discarded.includes(card) ? discards : owner);
  }
  return { end: flights.end, legible: flights.legible };
}
