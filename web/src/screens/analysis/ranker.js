// The ranking of the position on the board: at once from the network, and then firmer.

import { signal } from "@preact/signals";
import { ask } from "../../data/python/client.js";
import { orNotify } from "../../ui/notices.js";

/** @import {OnBoard, RankedMoves} from "../../base/types.js" */

export class Ranker {
  ranking = signal(/** @type {RankedMoves | undefined} */ (undefined));
  thinking = signal(false);
  /** By line. @type {Map<string, RankedMoves>} */
  #found = new Map();
  /** @type {OnBoard | undefined} */
  #subject;
  // Giving a question up would restart its worker, so the next waits here, where it can be dropped.
  /** @type {Promise<unknown>} */
  #firming = Promise.resolve();

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.signal = signal;
  }

  /** It stops where a review does, so that the two agree. @param {OnBoard} [subject] none if there is nothing to rank */
  async rank(subject) {
    this.#subject = subject;
    this.ranking.value = subject && this.#found.get(`${subject.line}`);
    this.thinking.value = Boolean(subject);
    if (!subject) return;
    if (!this.ranking.peek()) await orNotify(this.#ask(subject, 0));
    this.#firmUp(subject, ({ firm }) => !firm);
  }

  thinkLonger = () => this.#subject && this.#firmUp(this.#subject, () => true);

  /** @param {OnBoard} subject @param {number} effort */
  async #ask(subject, effort) {
    const options = { signal: this.signal, background: effort > 0 };
    const ranking = await ask({ do: "rank", ...subject, effort }, options);
    this.#found.set(`${subject.line}`, ranking);
    if (`${subject.line}` === this.#subject?.line.join()) this.ranking.value = ranking;
  }

  /** @param {OnBoard} subject @param {(ranking: RankedMoves) => boolean} wanted */
  async #firmUp(subject, wanted) {
    const nextEffort = () => {
      const ranking = subject === this.#subject && this.ranking.peek();
      return ranking && wanted(ranking) && ranking.next;
    };
    const steps = async () => {
      for (let effort = nextEffort(); effort; effort = nextEffort())
        await this.#ask(subject, effort);
    };
    if (nextEffort()) {
      this.thinking.value = true;
      this.#firming = orNotify(this.#firming.then(steps));
      await this.#firming;
    }
    if (subject === this.#subject) this.thinking.value = false;
  }
}
