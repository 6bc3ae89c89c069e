// Keeping the focus on the table when the card or button that had it is played.

export class FocusKeeper {
  /** @type {"keys" | "pointer" | undefined} */
  #input;

  /** @param {HTMLElement} resting where it waits when there is nothing to choose @param {AbortSignal} signal */
  constructor(resting, signal) {
    this.resting = resting;
    /** @param {Event} event */
    const note = (event) => {
      this.#input = event instanceof KeyboardEvent ? "keys" : "pointer";
    };
    addEventListener("keydown", note, { signal });
    addEventListener("pointerdown", note, { signal });
  }

  /** @param {HTMLElement | undefined} choice the first thing that can be played */
  keep(choice) {
    const focused = document.activeElement;
    const lost = !(focused instanceof HTMLElement) || focused === document.body || focused.hidden;
    if (!lost && focused !== this.resting) return;
    const next = this.#input !== "pointer" && choice ? choice : this.resting;
    next.focus({ preventScroll: true, focusVisible: this.#input === "keys" });
  }
}
