// What counts as a press: one finger, button or key, down and up on the same control, with nothing
// in between. The echo is the second half of a double tap, which was aimed at the screen before.

const ECHO = 350; // from one release to the next press
const TAP_LENGTH = 100;
const DOUBLE_CLICK = 640;
const REACH = 32; // how far the second tap lands from the first
const CLICK_DELAY = 500; // a click later than this after a release is a screen reader's own
const CONTROLS = "a, button:not([data-guarded]), summary, label"; // the table guards its own;

/**
 * @typedef {object} Press
 * @property {EventTarget | null} target
 * @property {{x: number, y: number} | null} point none for a key
 * @property {number} number
 * @property {number} began
 * @property {number} time of its release, or of its start while it is down
 * @property {boolean} down
 * @property {boolean} spoiled
 */

/** @type {Press} */
let press = {
  target: null,
  point: null,
  number: 0,
  began: 0,
  time: -Infinity,
  down: false,
  spoiled: true,
};
let pause = Infinity; // before the latest press
let keys = !matchMedia("(pointer: coarse)").matches;

export const latestPress = () => press;

/** Whether the latest press came soon enough to be the second half of a double tap. */
export const isQuick = () => pause < ECHO;

/** Whether the keyboard was used last, or is the likelier guess. */
export const usingKeys = () => keys;

/** @param {Event} event @param {Press["point"]} point @param {boolean} spoiled */
function begin({ target }, point, spoiled) {
  const time = performance.now();
  pause = time - press.time;
  press = { target, point, number: press.number + 1, began: time, time, down: true, spoiled };
}

/** @param {Press["point"]} point */
function end(point) {
  if (press.down) Object.assign(press, { point, time: performance.now(), down: false });
}

function spoil() {
  if (press.down) press.spoiled = true;
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  keys = true;
  const onControl = event.target instanceof Element && event.target.closest("a, button, summary");
  const activates = event.key === "Enter" || event.key === " ";
  if (event.repeat && activates && onControl) event.preventDefault();
  else if (event.key === "Escape") spoil();
  else if (!event.repeat && (activates || event.key?.length === 1)) begin(event, null, false);
}

export function watchPresses() {
  const early = { capture: true };
  /** @param {PointerEvent} event */
  const pointOf = ({ clientX, clientY }) => ({ x: clientX, y: clientY });
  addEventListener("keydown", keyDown, early);
  addEventListener("keyup", () => press.point || end(null), early);
  addEventListener(
    "pointerdown",
    (event) => {
      keys = false;
      begin(event, pointOf(event), !event.isPrimary || event.button !== 0);
    },
    early,
  );
  addEventListener("pointerup", (event) => end(pointOf(event)), early);
  addEventListener(
    "pointercancel",
    () => {
      spoil();
      end(press.point);
    },
    early,
  );
  addEventListener(
    "click",
    (event) => {
      // The system's own double-click time may be longer than the echo.
      if (event.detail > 1 && event.pointerType === "mouse") press.spoiled ||= pause < DOUBLE_CLICK;
    },
    early,
  );
  addEventListener("contextmenu", spoil, early);
  for (const name of ["blur", "resize", "pagehide"]) addEventListener(name, spoil);
  document.addEventListener("visibilitychange", spoil);
}

/**
 * Whether this click or drop ends a whole press on the control.
 * @param {Event} event @param {Element} control
 * @param {number} [before] the number of a press that was under way before the control could be used
 */
export function endsPressOn(event, control, before) {
  const unpressed =
    !event.isTrusted || (!press.down && performance.now() - press.time > CLICK_DELAY);
  if (unpressed && event.type === "click") return true;
  const onControl = press.target instanceof Node && control.contains(press.target);
  return onControl && !press.spoiled && press.number !== before;
}

/** @param {Element} element */
function underLastPress(element) {
  if (!press.point) return true;
  const { x, y } = press.point;
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x > left - REACH && x < right + REACH && y > top - REACH && y < bottom + REACH;
}

/** How much longer an echo could come, and hit one of these. @param {Element[]} [controls] */
export function echoLeft(controls) {
  const left = press.time + ECHO - performance.now();
  return left > 0 && (controls?.some(underLastPress) ?? true) ? left : 0;
}

/** For what has just appeared or been uncovered: an echo passes through it. @param {Element} root */
export function ignoreEcho(root) {
  const left = press.point ? echoLeft() : 0;
  for (const control of left ? [root, ...root.querySelectorAll(CONTROLS)] : []) {
    if (!control.matches(CONTROLS) || !underLastPress(control)) continue;
    control.toggleAttribute("data-echo", true);
    setTimeout(() => control.removeAttribute("data-echo"), left + TAP_LENGTH);
  }
}
