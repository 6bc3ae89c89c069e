// One tap, one move: the table takes no other until it has answered, nor the echo of a double tap.

const DOUBLE_TAP = 320;
const DOUBLE_TAP_AT_ONCE = 90; // for those who ask for no waiting
const DOUBLE_CLICK = 640;

export class TapGate {
  open = false;
  #tappedAt = -Infinity;

  /** @param {HTMLElement} root */
  constructor(root) {
    /** @param {MouseEvent} event */
    const dropSecondClick = (event) => {
      const byMouse = /** @type {PointerEvent} */ (event).pointerType === "mouse";
      const soon = performance.now() - this.#tappedAt < DOUBLE_CLICK;
      if (event.detail > 1 && byMouse && soon) event.stopPropagation();
    };
    root.addEventListener("click", dropSecondClick, { capture: true });
  }

  /** Returns whether this tap counts. If it does, the gate shuts. */
  pass() {
    if (!this.open) return false;
    this.open = false;
    this.#tappedAt = performance.now();
    return true;
  }

  /** How long until it may open again. @param {number} pace */
  rest(pace) {
    return this.#tappedAt + (pace ? DOUBLE_TAP : DOUBLE_TAP_AT_ONCE) - performance.now();
  }
}
