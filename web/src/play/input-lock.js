// One press, one move: the table takes none until it has answered, nor one that began before then.
import { sleep } from "../ui/dom.js";
import { echoLeft, endsPressOn, latestPress } from "../ui/press.js";

export class InputLock {
  open = false;
  // Not the press itself, whose target would keep the last table in memory.
  #before = latestPress().number;

  /** @param {HTMLElement} root */
  constructor(root) {
    /** @param {MouseEvent} event */
    const check = (event) => {
      const { target } = event;
      const control = target instanceof Element && target.closest(".held, .actions button");
      if (control && !this.counts(event, control)) event.stopPropagation();
    };
    root.addEventListener("click", check, { capture: true });
  }

  /** @param {Event} event a click or a drop @param {Element} control */
  counts(event, control) {
    return this.open && endsPressOn(event, control, this.#before);
  }

  /** Returns whether it was open. */
  shut() {
    const { open } = this;
    this.open = false;
    return open;
  }

  /**
   * Opens once no echo can hit these controls, so that drumming fingers play nothing.
   * @param {Element[] | undefined} controls the whole screen if none are given
   * @param {() => boolean} wanted
   */
  async reopen(controls, wanted) {
    while (!this.open && echoLeft(controls)) await sleep(echoLeft(controls));
    if (this.open || !wanted()) return;
    this.open = true;
    this.#before = latestPress().number;
  }
}
