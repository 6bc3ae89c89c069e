// Sizes and places the cards, once the browser has said how much room they have.

import { handLayout, pairsLayout } from "./layout.js";

/** @param {HTMLElement} element @param {Record<string, string | number>} variables */
export function setVariables(element, variables) {
  for (const [name, value] of Object.entries(variables))
    element.style.setProperty(`--${name}`, `${value}`);
}

/** @param {HTMLElement} table */
export function arrange(table) {
  const zone = (/** @type {string} */ name) =>
    /** @type {HTMLElement} */ (table.querySelector(name));
  const [hand, field, pairs, status] = [
    zone(".hand"),
    zone(".field"),
    zone(".pairs"),
    zone(".status"),
  ];
  const isCut = () => status.scrollHeight > status.clientHeight + 1;
  // Enlarged text gives way before a word is lost.
  for (const fit of [1, 0.85, 0.7, 0]) {
    setVariables(status, { fit });
    if (!isCut()) break;
  }
  const grid = pairsLayout(pairs.childElementCount, field.clientWidth, field.clientHeight);
  const { size, places } = handLayout(
    Number(hand.dataset.places),
    hand.clientWidth,
    hand.clientHeight,
  );
  // When zoomed in or in a tiny window, a swipe over the hand scrolls, and drags no card.
  const scrolls = table.offsetHeight - (visualViewport?.height ?? innerHeight) > 1;
  // Keys can scroll a long text only if they can reach it.
  status.tabIndex = isCut() ? 0 : -1;
  table.toggleAttribute("data-scrolls", scrolls);
  setVariables(pairs, { card: `${grid.size}px`, columns: grid.columns });
  setVariables(hand, { card: `${size}px` });
  for (const held of /** @type {HTMLCollectionOf<HTMLElement>} */ (hand.children)) {
    const { angle = 0, ...lengths } = places[Number(held.dataset.place)] ?? {};
    const pixels = Object.entries(lengths).map(([name, value]) => [name, `${value}px`]);
    setVariables(held, { ...Object.fromEntries(pixels), angle: `${angle}deg` });
  }
}
