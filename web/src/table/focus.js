// The focus is on something that can be played, or else on the status line.

import { usingKeys } from "../ui/press.js";

/** @param {Element} table */
const playableCards = (table) =>
  /** @type {HTMLElement[]} */ ([...table.querySelectorAll("[data-legal]")]);

/** @param {HTMLElement} table */
export function keepFocus(table) {
  /** @param {string} selector @returns {HTMLElement | null} */
  const find = (selector) => table.querySelector(selector);
  const [focused, status] = [document.activeElement, find(".status")];
  const usable = focused?.matches(":not(body, [hidden], .held:not([data-legal]))");
  if (usable && focused !== status) return;
  const choice = find("[data-legal], .actions :is(.gold, [data-action=done]):not([hidden])");
  const next = find("[data-focus]") ?? (usingKeys() && choice ? choice : status);
  next?.focus({ preventScroll: true, focusVisible: usingKeys() });
}

/** @param {HTMLElement} table */
export function listenToFocus(table) {
  table.addEventListener("keydown", (event) => {
    const [cards, from] = [playableCards(table), /** @type {HTMLElement} */ (event.target)];
    const at = cards.indexOf(from);
    /** @type {Record<string, number>} */
    const targets = { ArrowLeft: Math.max(0, at) - 1, ArrowRight: at + 1, Home: 0, End: -1 };
    const target = targets[event.key];
    if (target === undefined || !cards.length || !from.matches(".held, .status")) return;
    event.preventDefault();
    cards.at(target % cards.length)?.focus();
  });
  // A focused card has a ring and answers Enter, which a finger or a mouse has not asked for.
  table.querySelector(".hand")?.addEventListener("mousedown", (event) => {
    event.preventDefault();
    /** @type {HTMLElement} */ (table.querySelector(".status")).focus({
      preventScroll: true,
      focusVisible: false,
    });
  });
}
