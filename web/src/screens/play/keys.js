// The keys that do what the table's buttons do, and those that read it out.

import { settings } from "../../base/settings.js";
import { chooseLead } from "../../table/choices.jsx";
import {
  describeHand,
  describeLastBout,
  describeTable,
  describeTalon,
} from "../../table/speech.js";
import { announce } from "../../ui/notices.js";
import { openLastBout } from "./memory.jsx";

/** @import {Screen} from "../../base/types.js" */
/** @import {Driver} from "../../table/driver.js" */

/** @type {Record<string, string>} */
const MOVE_KEYS = { t: "take", d: "done", s: "swap" };
/** @type {Record<string, (screen: Screen) => string>} */
const READING_KEYS = {
  Digit1: describeTable,
  Digit2: describeHand,
  Digit3: describeTalon,
  Digit4: describeLastBout,
};

/** The letter typed, or where the layout is not Latin, the letter at that position. @param {KeyboardEvent} event */
const letterOf = ({ key, code }) =>
  (/^(?!\p{sc=Latin})\p{L}$/u.test(key) ? code.replace("Key", "") : key).toLowerCase();

/** @param {Driver} driver @param {AbortSignal} signal */
export function listenToKeys(driver, signal) {
  /** @param {KeyboardEvent} event */
  function press(event) {
    if (event.key === "Escape") return driver.takeBack();
    const chord = event.ctrlKey || event.metaKey || event.altKey || event.repeat;
    if (chord || !settings.shortcuts || document.querySelector("dialog, .result")) return;
    const [screen, letter] = [/** @type {Screen} */ (driver.position), letterOf(event)];
    driver.play(MOVE_KEYS[letter] ?? "");
    if (letter === "p" && driver.isChoosing && screen.leads.length)
      chooseLead(screen.leads, driver.answerer());
    if (letter === "l") openLastBout(screen);
    const reading = READING_KEYS[event.code];
    if (reading) announce(reading(screen));
  }
  addEventListener("keydown", press, { signal });
}
