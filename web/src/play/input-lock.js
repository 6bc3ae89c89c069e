// One press, one move: the table takes none until it has answered, nor one that began before then.
// A card that is tapped meanwhile may be chosen ahead.
import { sleep } from "../ui/dom.js";
import { echoLeft, endsPressOn, isQuick, latestPress } from "../ui/press.js";

const SAME_SPOT = 14;

export class InputLock {
  open = false;
  // Not the presses themselves, whose targets would keep the last table in memory.
  #before = latestPress().number;
  #shutAt = latestPress().number;
  /** @type {{box: DOMRect, point: {x: number, y: number} | null} | undefined} */
  #lastTap;

  /**
   * @param {import("../table/table.js").Table} table
   * @param {(card: string, echo: boolean) => void} early a card that is tapped before its turn
   */
  constructor({ root, hand }, early) {
    /** @param {MouseEvent} event */
    const check = (event) => {
      const { target } = event;
      const control =
        target instanceof Element && target.closest(".held, .actions button:not(.skip)");
      if (!control) return;
      const card = control.getAttribute("data-card");
      const echo = event.isTrusted && isQuick() && (!hand.holdsPlaces || this.#repeatsLastTap());
      if (card)
        this.#lastTap = { box: control.getBoundingClientRect(), point: latestPress().point };
      if (this.counts(event, control)) return;
      event.stopPropagation();
      if (card && !hand.strayed && endsPressOn(event, control, this.#shutAt)) early(card, echo);
    };
    root.addEventListener("click", check, { capture: true });
  }

  #repeatsLastTap() {
    const [{ point }, last] = [latestPress(), this.#lastTap];
    if (!point || !last?.point) return true;
    const { left, right, top, bottom } = last.box;
    const within = point.x > left && point.x < right && point.y > top && point.y < bottom;
    return within || Math.hypot(point.x - last.point.x, point.y - last.point.y) < SAME_SPOT;
  }

  /** @param {Event} event a click or a drop @param {Element} control */
  counts(event, control) {
    return this.open && endsPressOn(event, control, this.#before);
  }

  /** Returns whether it was open. */
  shut() {
    const { open } = this;
    this.open = false;
    if (open) this.#shutAt = latestPress().number;
    return open;
  }

  /**
   * Opens once no echo can hit these controls, so that drumming fingers play nothing.
   * @param {Element[] | undefined} controls the whole screen if none are given
   * @param {() => boolean} wanted
   */
  async reopen(controls, wanted) {
    while (!this.open && wanted() && echoLeft(controls)) await sleep(echoLeft(controls));
    if (this.open || !wanted()) return;
    this.open = true;
    this.#before = latestPress().number;
  }
}
