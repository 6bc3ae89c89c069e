// The buttons under the hand, and the keys that do the same.
import { t } from "../base/i18n.js";
import { settings } from "../base/settings.js";
import { describeHand, describeLastBout, describeTable, describeTalon } from "../table/speech.js";
import { h } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { ignoreEcho } from "../ui/press.js";
import { button, iconButton } from "../ui/widgets.js";

/** @import {Screen} from "../base/types.js" */
/** @typedef {"hint" | "undo" | "tracker"} Assist */
/**
 * @typedef {object} Actions
 * @property {(move: string) => void} move
 * @property {(name: Assist) => void} assist
 * @property {() => unknown} several
 * @property {() => unknown} skip
 * @property {() => unknown} lookBack
 */

/** @type {Record<string, string>} */
const MOVE_KEYS = { t: "take", d: "done", s: "swap" };
/** @type {Record<string, (screen: Screen, sortBy: string) => string>} */
const READING_KEYS = {
  Digit1: describeTable,
  Digit2: describeHand,
  Digit3: describeTalon,
  Digit4: describeLastBout,
};

/** The letter typed, or where the layout is not Latin, the letter at that position. @param {KeyboardEvent} event */
const letterOf = ({ key, code }) =>
  (/^(?!\p{sc=Latin})\p{L}$/u.test(key) ? code.replace("Key", "") : key).toLowerCase();

export class Controls {
  /** @param {HTMLElement} place @param {Assist[]} assists @param {Actions} actions */
  constructor(place, assists, { move, assist, several, skip, lookBack }) {
    this.place = place;
    this.lookBack = lookBack;
    this.moves = ["swap", "take", "done"].map((name) =>
      button(t(`action.${name}`), () => move(name), {
        class: name === "swap" ? "button" : "button gold",
        "data-action": name,
        hidden: true,
      }),
    );
    this.several = button(t("action.several"), several, { hidden: true });
    this.skip = button(t("action.skip"), skip, { class: "button gold skip", hidden: true });
    this.assists = new Map(
      assists.map((name) => [name, iconButton(name, t(`assist.${name}`), () => assist(name))]),
    );
    const helps = h("div", { class: "assists" }, ...this.assists.values());
    place.append(helps, this.several, ...this.moves, this.skip);
  }

  /** @param {string} move */
  find(move) {
    return this.moves.find((control) => control.dataset.action === move && !control.hidden);
  }

  shown() {
    const buttons = [...this.moves, this.several].filter((control) => !control.hidden);
    return [...buttons, ...this.assists.values()];
  }

  /** @param {Screen} screen */
  draw({ buttons, leads, canUndo, canSkip, state }) {
    for (const control of this.moves) {
      const offered = buttons.find(({ move }) => move === control.dataset.action);
      control.hidden = !offered;
      if (offered) control.textContent = t(offered.label);
      delete control.dataset.mark;
    }
    for (const [name, control] of this.assists) {
      const usable = state === "your-turn" && (name !== "undo" || canUndo);
      control.setAttribute("aria-disabled", String(!usable)); // `disabled` would drop the focus
      control.hidden = canSkip;
    }
    const appears = canSkip && this.skip.hidden;
    this.several.hidden = !leads.length;
    this.skip.hidden = !canSkip;
    if (appears) ignoreEcho(this.place);
  }

  /** @param {KeyboardEvent} event @param {Screen} screen */
  press(event, screen) {
    const chord = event.ctrlKey || event.metaKey || event.altKey || event.repeat;
    if (chord || !settings.shortcuts || document.querySelector("dialog, .result")) return;
    const letter = letterOf(event);
    this.find(MOVE_KEYS[letter] ?? "")?.click();
    if (letter === "p" && !this.several.hidden) this.several.click();
    if (letter === "l") this.lookBack();
    const reading = READING_KEYS[event.code];
    if (reading) announce(reading(screen, settings.sort));
  }
}
