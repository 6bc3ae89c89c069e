// The table in words, for screen readers.

import { cardName, hasText, t } from "../base/i18n.js";
import { namesAt } from "../base/opponents.js";
import { settings } from "../base/settings.js";
import { sorted } from "../cards/order.js";

/** @import {Bout, Position, Screen, TableEvent} from "../base/types.js" */

/** @param {string[]} cards */
const list = (cards) => cards.map((card) => cardName(card)).join(", ");

/** @param {Position} position */
export const describeTalon = ({ talonCount, turned, trump }) =>
  [
    t("speech.trumps", { suit: t(`suit.${trump}`) }),
    turned
      ? t("speech.talon", { count: talonCount, card: turned }, cardName)
      : t("speech.no_talon"),
  ].join(" ");

/** @param {Position} position */
export const describeHand = ({ hand, trump }) =>
  t("speech.hand", { cards: list(sorted(hand, trump, settings.sort)) });

/** @param {Position} position */
export const describeDeal = (position) => `${describeTalon(position)} ${describeHand(position)}`;

/** @param {Position} position @param {number} index @param {string} name */
export function describeSeat({ seats }, index, name) {
  const { partner, role, count, throwsIn } = seats[index] ?? {};
  const facts = [
    name,
    partner && t("seat.partner"),
    role !== "other" ? t(`seat.${role}`) : throwsIn && t("seat.thrower"),
    role !== "out" && t("seat.cards", { count }),
  ];
  return facts.filter(Boolean).join(", ");
}

/** @param {Pick<Bout, "attacks" | "defences">} bout */
const describePairs = ({ attacks, defences }) =>
  attacks.map((attack, index) =>
    t(defences[index] ? "speech.pair" : "speech.open", { attack, card: defences[index] }, cardName),
  );

/** @param {Position} position */
export function describeTable(position) {
  const pairs = describePairs(position);
  const others = namesAt(position).map((name, seat) => `${describeSeat(position, seat, name)}.`);
  return [...(pairs.length ? pairs : [t("speech.no_table")]), ...others.slice(1)].join(" ");
}

/** @param {Bout} bout @param {string[]} names */
export const describeBoutEnd = ({ took, defender, size }, names) =>
  describeEvent({ kind: took ? "pick_up" : "discard", seat: defender, cards: [], size }, names);

/** @param {Screen} screen */
export function describeLastBout(screen) {
  const bout = screen.bouts.at(-1);
  if (!bout) return t("bout.none");
  return [...describePairs(bout), describeBoutEnd(bout, namesAt(screen))].join(" ");
}

/** @param {TableEvent} event @param {string[]} names */
function describeEvent({ kind, seat, cards, size }, names) {
  const key = `event.${kind === "discard" ? "both" : seat ? "they" : "you"}.${kind}`;
  const details = { name: names[seat], card: cards[0], cards: list(cards), count: size };
  return hasText(key) ? t(key, details, cardName) : "";
}

/** What the latest moves did. @param {Position} position */
export const describeEvents = (position) =>
  position.events.flatMap((event) => describeEvent(event, namesAt(position)) || []).join(" ");
