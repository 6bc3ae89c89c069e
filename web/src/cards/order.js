import { RANKS } from "../../generated/constants.js";

export const SUITS = "CDSH"; // colours alternate

/** Low to high, with the trumps last. @param {string[]} cards @param {string} trump @param {string} by */
export function sorted(cards, trump, by) {
  /** @param {string} card */
  const place = ([rank = "", suit = ""]) => {
    const after = (SUITS.indexOf(suit) - SUITS.indexOf(trump) + 3) % 4;
    const height = RANKS.indexOf(rank);
    return by === "suit" || suit === trump ? 20 * after + height : 4 * height + after;
  };
  return [...cards].sort((a, b) => place(a) - place(b));
}

/** The card that a move puts down, if any. @param {string} move */
export const cardOf = (move) => /^\W?(\w[CDHS])$/.exec(move)?.[1];
