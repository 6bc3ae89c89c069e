// The step of a line that is on the table, for the board and for entering a game.

import { batch, signal } from "@preact/signals";
import { ask } from "../../data/python/client.js";
import { Driver } from "../../table/driver.js";
import { paceOf } from "../../table/pace.js";

/** @import {BoardScreen, OnBoard, Route} from "../../base/types.js" */

/** @typedef {Omit<OnBoard, "line">} Start */
/** @typedef {BoardScreen & {line: string[]}} Shown */

export class Study {
  /** It is there once the first `show` has been answered. */
  shown = signal(/** @type {Shown} */ (/** @type {unknown} */ (undefined)));
  #turn = 0;

  /** @param {Route} route @param {Start} start @param {(shown: Shown) => void} onShow */
  constructor(route, start, onShow) {
    this.route = route;
    this.start = start;
    this.onShow = onShow;
    this.driver = new Driver(route.signal, this.play);
  }

  get line() {
    return this.shown.value.line;
  }

  /** @param {string[]} line */
  async show(line) {
    const [turn, { signal, params }] = [++this.#turn, this.route];
    const screen = await ask({ do: "board", ...this.start, line }, { signal });
    if (turn !== this.#turn || signal.aborted) return;
    const isOnward = line.length - 1 === this.shown.peek()?.line.length;
    batch(() => {
      this.shown.value = { ...screen, line };
      this.driver.show(screen.position, { pace: isOnward ? paceOf(params) : 0 });
      this.onShow(this.shown.value);
    });
  }

  /** @param {string[]} line */
  go = (line) => this.show(line).catch(this.route.fail);

  /** @param {string} move */
  play = (move) => this.go([...this.line, move]);

  back = () => this.go(this.line.slice(0, -1));

  /** Says what the last move drew. @param {string[]} cards @param {boolean} [guessed] */
  draw(cards, guessed) {
    const step = [this.line.at(-1), ...cards].join(guessed ? "~" : "=");
    return this.go([...this.line.slice(0, -1), step]);
  }
}
