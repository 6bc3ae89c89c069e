// The table in words, for screen readers.
import { cardName, hasText, t } from "../base/i18n.js";
import { sorted } from "../cards/order.js";

/** @import {Position, TableEvent} from "../base/types.js" */

/** @param {string[]} cards */
const list = (cards) => cards.map(cardName).join(", ");

/** @param {Position} position */
export const describeTalon = ({ talonCount, turned, trump }) =>
  [
    t("speech.trumps", { suit: t(`suit.${trump}`) }),
    turned
      ? t("speech.talon", { count: talonCount, card: turned }, cardName)
      : t("speech.no_talon"),
  ].join(" ");

/** @param {Position} position @param {string} sortBy */
export const describeHand = ({ hand, trump }, sortBy) =>
  t("speech.hand", { cards: list(sorted(hand, trump, sortBy)) });

/** @param {Position} position @param {string} sortBy */
export const describeDeal = (position, sortBy) =>
  `${describeTalon(position)} ${describeHand(position, sortBy)}`;

/** @param {Position} position */
export function describeTable({ attacks, defences, seats }) {
  const pairs = attacks.map((attack, index) =>
    t(defences[index] ? "speech.pair" : "speech.open", { attack, card: defences[index] }, cardName),
  );
  const others = seats.slice(1).map(({ count }) => `${t("zone.rival", { count })}.`);
  return [...(pairs.length ? pairs : [t("speech.no_table")]), ...others].join(" ");
}

/** @param {TableEvent} event */
function describeEvent({ kind, seat, cards, size }) {
  const key = `event.${kind === "discard" ? "both" : seat ? "they" : "you"}.${kind}`;
  return hasText(key) ? t(key, { card: cards[0], cards: list(cards), count: size }, cardName) : [];
}

/** What the last move did. @param {Position} position */
export const describeEvents = ({ events }) => events.flatMap(describeEvent).join(" ");
