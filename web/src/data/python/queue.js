// The commands for one worker. They wait in line until it is up, and are asked again if it has to restart.

import { batch, signal } from "@preact/signals";
import { messageOf, UserError } from "../../base/errors.js";
import { dropSnapshot } from "./snapshot.js";
import { PythonWorker, StartAgain } from "./worker.js";

/** @import {Message} from "../../base/types.js" */

/**
 * @typedef {{patience?: number, signal?: AbortSignal}} Options a question whose signal aborts is never answered
 * @typedef {Options & {text: string, resolve: (reply: any) => void}} Question
 */

const PATIENCE = 10_000; // doubled at each try, in case the phone is merely slow
const TRIES = 3;
const GRACE = 1_000; // for a question that nobody is waiting for; restarting takes about as long

/** Rejects soon after the signal aborts. @template T @param {Promise<T>} work @param {AbortSignal} [signal] @returns {Promise<T>} */
const unlessGivenUp = (work, signal) =>
  new Promise((resolve, reject) => {
    const giveUp = () => setTimeout(reject, GRACE);
    signal?.addEventListener("abort", giveUp);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", giveUp));
  });

export class CommandQueue {
  ready = signal(false);
  progress = signal(0);
  failure = signal(/** @type {Message | null} */ (null));
  /** @type {Question[]} */
  #line = [];
  #worker = new PythonWorker();
  #working = false;

  /** @param {Map<string, Blob>} parts the wheels that its worker is to have */
  constructor(parts) {
    this.parts = parts;
  }

  /** @param {boolean} ready @param {number} progress @param {Message | null} [failure] */
  #setStatus(ready, progress, failure = null) {
    batch(() => {
      [this.ready.value, this.progress.value, this.failure.value] = [ready, progress, failure];
    });
  }

  /** @returns {Promise<void>} */
  async #restart(spare = 2) {
    this.#worker.stop();
    this.#worker = new PythonWorker();
    this.#setStatus(false, 0);
    if (!globalThis.WebAssembly) throw new UserError({ key: "error.no_wasm" });
    try {
      await this.#worker.start((done) => {
        if (done === 1 || done - this.progress.peek() >= 0.01) this.#setStatus(false, done);
      });
    } catch (error) {
      if (error instanceof StartAgain && spare) return this.#restart(spare - 1);
      throw error;
    }
    this.#setStatus(true, 1);
  }

  /** @param {Question} question */
  async #answer({ text, signal, patience = PATIENCE }) {
    for (let tries = 1; !signal?.aborted; tries++) {
      try {
        const reply = this.#worker.handle(text, this.parts, patience * 2 ** (tries - 1));
        return JSON.parse(await unlessGivenUp(reply, signal));
      } catch (error) {
        if (tries > 1) await dropSnapshot(); // it may be what is at fault
        await this.#restart();
        if (tries === TRIES) return { error: messageOf(error) };
      }
    }
  }

  /** @param {string} text @param {Options} options @returns {Promise<any>} */
  add(text, options) {
    return new Promise((resolve) => this.#line.push({ ...options, text, resolve }));
  }

  /** Starts the worker if need be, and answers whatever is waiting. */
  async run() {
    if (this.#working) return;
    this.#working = true;
    try {
      if (!this.ready.peek()) await this.#restart();
      for (let question = this.#line[0]; question; question = this.#line[0]) {
        const reply = await this.#answer(question);
        this.#line.shift();
        if (!question.signal?.aborted) question.resolve(reply);
      }
    } catch (error) {
      this.#worker.stop();
      this.#setStatus(false, this.progress.peek(), messageOf(error));
    }
    this.#working = false;
  }

  /** Answers whatever is waiting with the reason why the worker failed. */
  refuseAll() {
    for (const { resolve } of this.#line.splice(0)) resolve({ error: this.failure.peek() });
  }

  /** Ends an idle worker. The next `run` starts another. */
  rest() {
    if (this.#working) return;
    this.#worker.stop();
    this.#setStatus(false, 0);
  }
}
