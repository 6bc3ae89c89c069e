// Tells the driver of taps and drags on the hand, and stops any press that does not count.

import { isQuick, latestPress } from "../ui/press.js";
import { unlockSound } from "./sound.js";

/** @import {Driver} from "./driver.js" */

/** @typedef {"tap" | "drop" | "transfer"} Gesture the last is a drop on the transfer slot */

const SLOP = 12; // a finger moves this far in a tap
const SAME_SPOT = 14;
const FLYING_ON = 400;

/** @param {EventTarget | null} target @returns {HTMLElement | null} */
const closest = (target, selector = ".held") =>
  target instanceof Element ? target.closest(selector) : null;

/** @param {{x: number, y: number}} point @param {DOMRect | undefined} box */
const isWithin = ({ x, y }, box) =>
  Boolean(box && x > box.left && x < box.right && y > box.top && y < box.bottom);

/** @param {HTMLElement} table @param {Driver} driver */
export function listenToGestures(table, driver) {
  /** @type {{held: HTMLElement, face: HTMLElement, x: number, y: number, moved: boolean} | null} */
  let drag = null;
  /** @type {{box: DOMRect, point: {x: number, y: number} | null} | undefined} */
  let lastTap;
  let strayed = false; // the click that follows a drag, or a slip on to the next card, is no tap
  /** @param {PointerEvent} event @param {string} zone */
  const isOver = (event, zone) =>
    isWithin(event, table.querySelector(zone)?.getBoundingClientRect());

  function putBack() {
    if (!drag) return;
    const { held, face } = drag;
    drag = null;
    table.removeAttribute("data-passing");
    const settle = () => {
      held.removeAttribute("data-dragged");
      face.style.translate = "";
    };
    // A card that is being played flies on from where it was dropped.
    if (driver.marks.peek()[held.dataset.card ?? ""] === "played") setTimeout(settle, FLYING_ON);
    else settle();
  }

  /** While the hand keeps its places, a quick tap on another card is meant. */
  function mayRepeatLastTap() {
    const { point } = latestPress();
    if (!table.querySelector(".hand[data-still]") || !point || !lastTap?.point) return true;
    const { x, y } = lastTap.point;
    return isWithin(point, lastTap.box) || Math.hypot(point.x - x, point.y - y) < SAME_SPOT;
  }

  table.addEventListener("pointerdown", (event) => {
    const held = closest(event.target);
    const face = held?.firstElementChild;
    putBack();
    strayed = false;
    if (!held || !(face instanceof HTMLElement) || !event.isPrimary || event.button) return;
    drag = { held, face, x: event.x, y: event.y, moved: false };
    held.setPointerCapture(event.pointerId);
  });

  table.addEventListener("pointermove", (event) => {
    if (!drag || !event.isPrimary) return;
    const [across, down] = [event.x - drag.x, event.y - drag.y];
    drag.moved ||= Math.hypot(across, down) > SLOP;
    if (!drag.moved) return;
    drag.held.setAttribute("data-dragged", "");
    drag.face.style.translate = `${across}px ${down}px`;
    const transfers = driver.position?.plays[drag.held.dataset.card ?? ""]?.transfer;
    table.toggleAttribute("data-passing", Boolean(transfers) && isOver(event, ".pass"));
  });

  table.addEventListener("pointerup", (event) => {
    if (!drag || !event.isPrimary) return;
    const { held, moved, x, y } = drag;
    const still = x === event.x && y === event.y;
    const under = closest(document.elementFromPoint(event.x, event.y));
    strayed = moved || (under !== held && (!still || under !== null));
    const onTable = isOver(event, ".field") || isOver(event, ".status");
    if (moved && onTable && driver.counts(event, held))
      driver.choose(held.dataset.card ?? "", isOver(event, ".pass") ? "transfer" : "drop");
    putBack();
  });
  table.addEventListener("lostpointercapture", (event) => event.target === drag?.held && putBack());
  table.addEventListener("pointercancel", putBack);
  // A browser may draw a broad finger to a neighbour of the card that it is on.
  table.addEventListener(
    "touchend",
    (event) => strayed && event.cancelable && event.preventDefault(),
  );

  /** @param {MouseEvent} event */
  function click(event) {
    const control = closest(event.target, "[data-guarded]");
    if (!control) return;
    const counts = driver.counts(event, control);
    if (!counts) event.stopPropagation();
    if (!control.dataset.card || (strayed && event.detail)) return;
    const echo = event.isTrusted && isQuick() && mayRepeatLastTap();
    lastTap = { box: control.getBoundingClientRect(), point: latestPress().point };
    if (counts) driver.choose(control.dataset.card, "tap");
    else driver.tapEarly(event, control, echo);
  }
  table.addEventListener("click", click, { capture: true });
  table.addEventListener("click", () => setTimeout(unlockSound, 50)); // after the answer
}
