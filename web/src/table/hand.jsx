// The player's hand. Presses go to the faces, so each visible point belongs to the card drawn there.

import { useRef } from "preact/hooks";
import { cardName, t } from "../base/i18n.js";
import { settings } from "../base/settings.js";
import { Card } from "../cards/face.jsx";
import { sorted } from "../cards/order.js";
import { flag } from "../ui/widgets.jsx";

/** @import {Position} from "../base/types.js" */
/** @import {Driver} from "./driver.js" */

/** @param {{position: Position, driver: Driver}} props */
export function Hand({ position, driver }) {
  const { hand, trump, legal, plays, attacks } = position;
  const [cards, waiting] = [sorted(hand, trump, settings.sort), driver.waiting.value];
  // While a run of taps is possible a played card leaves its gap, so that the next is still where
  // the thumb is going.
  const still = useRef(/** @type {string[] | null} */ (null));
  const remaining = still.current?.filter((card) => hand.includes(card));
  if (!attacks.length || `${remaining}` !== `${cards}`) still.current = null;
  if (waiting.choices.length) still.current ??= cards;
  const places = still.current ?? cards;

  /** @param {string} card */
  function held(card) {
    const [playable, isTrump, turn] = [
      card in plays,
      card[1] === trump,
      waiting.cards.indexOf(card) + 1,
    ];
    const notes = [cardName(card), isTrump && t("card.trump"), playable && t("card.playable")];
    const attributes = {
      "aria-label": notes.filter(Boolean).join(", "),
      "aria-description": turn ? t("card.waits") : undefined,
      "data-card": card,
      "data-place": places.indexOf(card),
      "data-legal": flag(playable),
      "data-trump": flag(isTrump),
      "data-mark": driver.marks.value[card],
      "data-waits": turn || undefined,
      "data-ahead": flag(waiting.choices.includes(card)),
      tabIndex: playable ? 0 : -1,
    };
    return (
      <button
        key={card}
        type="button"
        class="held"
        data-zone="hand"
        data-guarded=""
        {...attributes}
      >
        <Card card={card} />
      </button>
    );
  }

  const state = { "data-still": flag(still.current), "data-choosing": flag(legal.length) };
  return (
    <div
      class="hand"
      role="group"
      aria-label={t("zone.hand")}
      data-places={places.length}
      {...state}
    >
      {cards.map(held)}
    </div>
  );
}
