// A reason in words. Its texts arrive with the coach.

import { cardLabel, cardName, hasText, t } from "../../base/i18n.js";
import { cardOf } from "../../cards/order.js";

/** @import {Reason} from "../../base/types.js" */

const SHOWN_MOVES = 6;

/** @param {Reason} reason @param {boolean} [aloud] */
export function explain(
  { key, better, played, card, numbers, tip, line, refutation },
  aloud = false,
) {
  const showCard = aloud ? cardName : cardLabel;
  /** @param {string} move */
  function label(move) {
    const kind = `as.${{ ">": "transfer", "+": "more" }[move.charAt(0)] ?? move}`;
    return hasText(kind) ? t(kind, { card: cardOf(move) }, showCard) : showCard(move);
  }
  /** @param {string[]} [moves] */
  const shortened = (moves = []) =>
    moves
      .slice(0, SHOWN_MOVES)
      .map((move) => (cardOf(move) ? showCard(cardOf(move) ?? "") : t(`line.${move}`)))
      .join(aloud ? ", " : " ") + (moves.length > SHOWN_MOVES ? "…" : "");
  const figures = Object.entries(numbers).map(([name, value]) => [
    name,
    value.toLocaleString(document.documentElement.lang),
  ]);
  const moves = {
    better: label(better),
    played: label(played),
    line: shortened(line),
    refutation: shortened(refutation),
  };
  const text = t(key, { ...Object.fromEntries(figures), ...moves, card }, showCard);
  return [tip && t(`tip.${tip}`), text.charAt(0).toUpperCase() + text.slice(1)]
    .filter(Boolean)
    .join(" ");
}
