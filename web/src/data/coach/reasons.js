// A reason in words. Its texts arrive with the coach.

import { cardLabel, cardName, hasText, t } from "../../base/i18n.js";
import { cardOf } from "../../cards/order.js";

/** @import {Reason} from "../../base/types.js" */

/** @param {Reason} reason @param {boolean} [aloud] */
export function explain({ better, played, parts }, aloud = false) {
  const showCard = aloud ? cardName : cardLabel;
  /** @param {string} move */
  function label(move) {
    const kind = `as.${{ ">": "transfer", "+": "more" }[move.charAt(0)] ?? move}`;
    return hasText(kind) ? t(kind, { card: cardOf(move) }, showCard) : showCard(move);
  }
  const moves = { better: label(better), played: label(played) };
  const sentences = parts.map(({ key, other, ...blanks }) =>
    t(key, { ...moves, ...blanks, other: other && showCard(other) }, showCard),
  );
  return sentences.map((text) => text.charAt(0).toUpperCase() + text.slice(1)).join(" ");
}
