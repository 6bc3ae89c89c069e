// The buttons under the hand, and the keys that do the same.
import { t } from "../base/i18n.js";
import { settings } from "../base/settings.js";
import { describeHand, describeTable, describeTalon } from "../table/speech.js";
import { h } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { button, iconButton } from "../ui/widgets.js";

/** @import {Screen} from "../base/types.js" */
/** @typedef {"hint" | "undo" | "tracker"} Assist */
/** @typedef {{move: (move: string) => void, assist: (name: Assist) => void}} Actions */

/** @type {Record<string, string>} */
const MOVE_KEYS = { t: "take", d: "done", s: "swap" };
/** @type {Record<string, typeof describeHand>} */
const READING_KEYS = { Digit1: describeTable, Digit2: describeHand, Digit3: describeTalon };

/** The letter typed, or where the layout is not Latin, the letter at that position. @param {KeyboardEvent} event */
const letterOf = ({ key, code }) =>
  (/^(?!\p{sc=Latin})\p{L}$/u.test(key) ? code.replace("Key", "") : key).toLowerCase();

export class Controls {
  /** @param {HTMLElement} place @param {boolean} assisted @param {Actions} actions */
  constructor(place, assisted, { move, assist }) {
    this.moves = ["swap", "take", "done"].map((name) =>
      button(t(`action.${name}`), () => move(name), {
        class: name === "swap" ? "button" : "button gold",
        "data-action": name,
        hidden: true,
      }),
    );
    /** @type {Assist[]} */
    const names = assisted ? ["hint", "undo", "tracker"] : [];
    this.assists = new Map(
      names.map((name) => [name, iconButton(name, t(`assist.${name}`), () => assist(name))]),
    );
    place.append(h("div", { class: "assists" }, ...this.assists.values()), ...this.moves);
  }

  /** @param {string} move */
  find(move) {
    return this.moves.find((control) => control.dataset.action === move && !control.hidden);
  }

  shown() {
    return [...this.moves.filter((control) => !control.hidden), ...this.assists.values()];
  }

  /** @param {Screen} screen */
  draw({ buttons, canUndo, state }) {
    for (const control of this.moves) {
      const offered = buttons.find(({ move }) => move === control.dataset.action);
      control.hidden = !offered;
      if (offered) control.textContent = t(offered.label);
      delete control.dataset.mark;
    }
    for (const [name, control] of this.assists) {
      const usable = state === "your-turn" && (name !== "undo" || canUndo);
      control.setAttribute("aria-disabled", String(!usable)); // `disabled` would drop the focus
    }
  }

  /** @param {KeyboardEvent} event @param {Screen} screen */
  press(event, screen) {
    const chord = event.ctrlKey || event.metaKey || event.altKey || event.repeat;
    if (chord || !settings.shortcuts || document.querySelector("dialog, .result")) return;
    this.find(MOVE_KEYS[letterOf(event)] ?? "")?.click();
    const reading = READING_KEYS[event.code];
    if (reading) announce(reading(screen, settings.sort));
  }
}
