// The table in words, for screen readers.
import { sorted } from "../cards/order.js";
import { cardName, t } from "../i18n.js";
import { settings } from "../storage/settings.js";

/** @import {Position} from "../types.js" */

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

/** @param {Position} position */
export const describeHand = ({ hand, trump }) =>
  t("speech.hand", { cards: list(sorted(hand, trump, settings.sort)) });

/** @param {Position} position */
export function describeTable({ attacks, defences, opponentCount }) {
  const pairs = attacks.map((attack, index) =>
    t(defences[index] ? "speech.pair" : "speech.open", { attack, card: defences[index] }, cardName),
  );
  const rival = `${t("zone.rival", { count: opponentCount })}.`;
  return [...(pairs.length ? pairs : [t("speech.no_table")]), rival].join(" ");
}

/** @param {Position} position */
export function describeEvent(position) {
  const { kind, seat, card, count, drawn = [] } = position.event;
  if (kind === "deal") return `${describeTalon(position)} ${describeHand(position)}`;
  if (kind === "end") return "";
  const who = kind === "discard" ? "both" : seat ? "they" : "you";
  const happened = t(`event.${who}.${kind}`, { card, count }, cardName);
  return drawn.length ? `${happened} ${t("event.you.draw", { cards: list(drawn) })}` : happened;
}
