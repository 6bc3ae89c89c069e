// The focus is on something that can be played, or else on the status line.
import { usingKeys } from "../ui/press.js";

export class FocusKeeper {
  /** @param {import("../table/table.js").Table} table */
  constructor({ hand, status }) {
    this.resting = status;
    status.addEventListener("keydown", ({ key }) => {
      if (key === "ArrowRight" || key === "ArrowLeft")
        hand
          .legalCards()
          .at(key === "ArrowLeft" ? -1 : 0)
          ?.focus();
    });
    // A focused card has a ring and answers Enter, which a finger or a mouse has not asked for.
    hand.root.addEventListener("mousedown", (event) => {
      event.preventDefault();
      status.focus({ preventScroll: true, focusVisible: false });
    });
  }

  /** @param {HTMLElement | undefined} choice the first thing that can be played */
  keep(choice) {
    const focused = document.activeElement;
    const usable = focused?.matches(":not(body, [hidden], .held:not([data-legal]))");
    if (usable && focused !== this.resting) return;
    const next = usingKeys() && choice ? choice : this.resting;
    next.focus({ preventScroll: true, focusVisible: usingKeys() });
  }
}
