// Asking Python. Commands wait in line until it is up, and are asked again if it has to restart.
import { messageOf, Problem } from "../problem.js";
import { Python } from "./worker.js";

/** @import {Message} from "../types.js" */
/**
 * @typedef {{coach?: Blob, background?: boolean, patience?: number, signal?: AbortSignal}} Options
 *   a question whose signal aborts is never answered
 * @typedef {Options & {text: string, resolve: (reply: any) => void,
 *   reject: (error: unknown) => void}} Question
 */

const PATIENCE = 10_000; // doubled at each try, in case the phone is merely slow
const TRIES = 3;
const GRACE = 1_000; // for a question that nobody is waiting for; restarting takes about as long

export const engine = {
  ready: false,
  progress: 0,
  /** @type {Message | null} */
  failure: null,
  changes: new EventTarget(),
};

/** @type {Question[]} */
const line = [];
let python = new Python();
let working = false;

/** @param {Partial<typeof engine>} changes */
function update(changes) {
  Object.assign(engine, changes);
  document.body.dataset.engine = engine.ready ? "ready" : "loading";
  engine.changes.dispatchEvent(new Event("change"));
}

async function restart() {
  python.stop();
  python = new Python();
  update({ ready: false, failure: null, progress: 0 });
  await python.start((progress) => {
    if (progress === 1 || progress - engine.progress >= 0.01) update({ progress });
  });
  update({ ready: true, progress: 1 });
}

/** @param {AbortSignal} [signal] @returns {Promise<never>} */
const givenUp = (signal) =>
  new Promise((_, reject) => signal?.addEventListener("abort", () => setTimeout(reject, GRACE)));

/** @param {Question} question */
async function answer({ text, coach, signal, patience = PATIENCE }) {
  for (let tries = 1; !signal?.aborted; tries++) {
    try {
      const unwanted = givenUp(signal);
      if (coach) await Promise.race([python.addCoach(coach, patience), unwanted]);
      const call = python.call("handle", text, patience * 2 ** (tries - 1));
      return JSON.parse((await Promise.race([call, unwanted])) ?? "");
    } catch (error) {
      await restart();
      if (tries === TRIES) return { error: messageOf(error) };
    }
  }
}

/** Starts Python if need be, and answers whatever is waiting. */
export async function startEngine() {
  if (working) return;
  working = true;
  try {
    if (!engine.ready) await restart();
    for (let next = line[0]; next; next = line[0]) {
      const question = line.find(({ background }) => !background) ?? next;
      const reply = await answer(question);
      line.splice(line.indexOf(question), 1);
      if (question.signal?.aborted) continue;
      if (reply.error) question.reject(new Problem(reply.error));
      else question.resolve(reply);
    }
  } catch (error) {
    python.stop();
    update({ ready: false, failure: messageOf(error) });
  }
  working = false;
}

/**
 * @param {{do: string, [field: string]: unknown}} command
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export const ask = (command, options = {}) =>
  new Promise((resolve, reject) => {
    line.push({ ...options, text: JSON.stringify(command), resolve, reject });
    if (!engine.failure) startEngine();
  });

/** @returns {Promise<void>} */
export const whenReady = () =>
  new Promise((resolve) => {
    const check = () =>
      engine.ready ? resolve() : engine.changes.addEventListener("change", check, { once: true });
    check();
  });
