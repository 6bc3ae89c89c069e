// Tapping and dragging the cards of the hand.

/** @import {Table} from "./table.js" */

const SLOP = 12; // a finger moves this far in a tap

/**
 * @param {Table} table
 * @param {(card: string, how: "tap" | "drop" | "pass") => void} choose "pass" is a drop on the transfer slot
 */
export function listenToHand(table, choose) {
  const hand = table.hand.root;
  /** @type {{held: HTMLElement, face: HTMLElement, x: number, y: number, moved: boolean} | null} */
  let drag = null;
  let dragged = false;
  /** @param {Event} event @returns {HTMLElement | null} */
  const heldAt = (event) =>
    event.target instanceof Element ? event.target.closest(".held") : null;

  /** @param {PointerEvent} event */
  function overPass({ clientX, clientY }) {
    const box = table.pairs.querySelector(".pass")?.getBoundingClientRect();
    return (
      box && clientX > box.left && clientX < box.right && clientY > box.top && clientY < box.bottom
    );
  }

  hand.addEventListener("pointerdown", (event) => {
    const held = heldAt(event);
    const face = held?.firstElementChild;
    dragged = false;
    if (!held || !(face instanceof HTMLElement) || !event.isPrimary || event.button) return;
    drag = { held, face, x: event.clientX, y: event.clientY, moved: false };
    held.setPointerCapture(event.pointerId);
  });

  hand.addEventListener("pointermove", (event) => {
    if (!drag || !event.isPrimary) return;
    const [across, down] = [event.clientX - drag.x, event.clientY - drag.y];
    drag.moved ||= Math.hypot(across, down) > SLOP;
    if (!drag.moved) return;
    drag.held.classList.add("dragged");
    drag.face.style.translate = `${across}px ${down}px`;
    table.pairs.classList.toggle("passing", Boolean(overPass(event)));
  });

  /** @param {PointerEvent} event */
  function release(event) {
    if (!drag || !event.isPrimary) return;
    const { held, face, moved, y } = drag;
    drag = null;
    dragged = moved;
    const far =
      event.clientY < hand.getBoundingClientRect().top || y - event.clientY > face.offsetHeight;
    if (moved && far && event.type === "pointerup") {
      choose(held.dataset.card ?? "", overPass(event) ? "pass" : "drop");
    }
    table.pairs.classList.remove("passing");
    // A card that is being played flies on from where it was dropped.
    const settle = () => {
      held.classList.remove("dragged");
      face.style.translate = "";
    };
    if (held.dataset.mark === "played") setTimeout(settle, 400);
    else settle();
  }
  hand.addEventListener("pointerup", release);
  hand.addEventListener("pointercancel", release);

  hand.addEventListener("click", (event) => {
    const card = heldAt(event)?.dataset.card;
    if (card && !(dragged && event.detail)) choose(card, "tap");
  });
}
