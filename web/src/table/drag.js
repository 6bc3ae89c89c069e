// Tapping and dragging the cards of the hand.

/** @import {Table} from "./table.js" */
/** @typedef {"tap" | "drop" | "transfer"} Gesture the last is a drop on the transfer slot */

const SLOP = 12; // a finger moves this far in a tap
const FLYING_ON = 400;

/** @param {EventTarget | null} target @returns {HTMLElement | null} */
const heldAt = (target) => (target instanceof Element ? target.closest(".held") : null);

/** @param {PointerEvent} event @param {Element | null} zone */
function isOver({ clientX, clientY }, zone) {
  const { left = 0, right = 0, top = 0, bottom = 0 } = zone?.getBoundingClientRect() ?? {};
  return clientX > left && clientX < right && clientY > top && clientY < bottom;
}

/**
 * @param {Table} table
 * @param {(card: string, how: Gesture) => void} choose
 * @param {(event: Event, held: HTMLElement) => boolean} counts whether a drop ends a whole press
 */
export function listenToHand(table, choose, counts) {
  const hand = table.hand.root;
  /** @type {{held: HTMLElement, face: HTMLElement, x: number, y: number, moved: boolean} | null} */
  let drag = null;
  /** @param {PointerEvent} event */
  const overSlot = (event) => isOver(event, table.pairs.querySelector(".pass"));

  hand.addEventListener("pointerdown", (event) => {
    const held = heldAt(event.target);
    const face = held?.firstElementChild;
    putBack();
    table.hand.strayed = false;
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
    const transfers = drag.held.hasAttribute("data-transfers");
    table.pairs.classList.toggle("passing", transfers && overSlot(event));
  });

  function putBack() {
    if (!drag) return;
    const { held, face } = drag;
    drag = null;
    table.pairs.classList.remove("passing");
    const settle = () => {
      held.classList.remove("dragged");
      face.style.translate = "";
    };
    // A card that is being played flies on from where it was dropped.
    if (held.dataset.mark === "played") setTimeout(settle, FLYING_ON);
    else settle();
  }

  hand.addEventListener("pointerup", (event) => {
    if (!drag || !event.isPrimary) return;
    const { held, moved, x, y } = drag;
    const still = x === event.clientX && y === event.clientY;
    const under = heldAt(document.elementFromPoint(event.clientX, event.clientY));
    table.hand.strayed = moved || (under !== held && (!still || under !== null));
    const onTable = [table.field, table.status].some((zone) => isOver(event, zone));
    if (moved && onTable && counts(event, held)) {
      choose(held.dataset.card ?? "", overSlot(event) ? "transfer" : "drop");
    }
    putBack();
  });
  hand.addEventListener("lostpointercapture", (event) => event.target === drag?.held && putBack());
  hand.addEventListener("pointercancel", putBack);
  // A browser may draw a broad finger to a neighbour of the card that it is on.
  hand.addEventListener(
    "touchend",
    (event) => table.hand.strayed && event.cancelable && event.preventDefault(),
  );

  hand.addEventListener("click", (event) => {
    const card = heldAt(event.target)?.dataset.card;
    if (card && !(table.hand.strayed && event.detail)) choose(card, "tap");
    table.hand.strayed = false;
  });
}
