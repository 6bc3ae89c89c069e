// The pack as a picker, with a row for each suit. It is one stop for Tab, and the arrows move within it.

import { useState } from "preact/hooks";
import { RANKS } from "../../../generated/constants.js";
import { cardLabel, cardName } from "../../base/i18n.js";
import { SUITS } from "../../cards/order.js";
import { flag } from "../../ui/widgets.jsx";

/** @param {import("preact").TargetedKeyboardEvent<HTMLElement>} event */
function moveFocus(event) {
  const cards = [...event.currentTarget.querySelectorAll("button")];
  const row = cards.length / SUITS.length;
  const way = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row }[event.key];
  if (!way) return;
  event.preventDefault();
  let at = cards.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + way;
  while (cards[at]?.disabled) at += Math.sign(way);
  cards[at]?.focus();
}

/**
 * @param {object} props
 * @param {string} props.label
 * @param {number} props.size of the pack
 * @param {(card: string) => unknown} props.pick
 * @param {string[]} [props.open] the only cards that can be picked. The picker then takes a lost focus.
 * @param {string[]} [props.chosen]
 * @param {(card: string) => string | undefined} [props.placeOf] a card that lies elsewhere
 */
export function Pack({ label, size, pick, open, chosen, placeOf }) {
  const ranks = [...RANKS.slice(-size / SUITS.length)];
  const cards = [...SUITS].flatMap((suit) => ranks.map((rank) => rank + suit));
  const isOpen = (/** @type {string} */ card) => !open || open.includes(card);
  const [stop, setStop] = useState(cards.find(isOpen));
  return (
    <div
      class="pack"
      role="group"
      aria-label={label}
      style={{ "--columns": ranks.length }}
      onKeyDown={moveFocus}
    >
      {cards.map((card) => (
        <button
          key={card}
          type="button"
          class={`suit-${card[1]}`}
          disabled={!isOpen(card)}
          tabIndex={card === stop ? 0 : -1}
          aria-pressed={chosen?.includes(card)}
          data-pick={card}
          data-placed={flag(placeOf?.(card))}
          data-focus={flag(open && card === stop)}
          onFocus={() => setStop(card)}
          onClick={() => pick(card)}
        >
          <span
            role="img"
            aria-label={[cardName(card), placeOf?.(card)].filter(Boolean).join(", ")}
          >
            {cardLabel(card)}
          </span>
        </button>
      ))}
    </div>
  );
}
