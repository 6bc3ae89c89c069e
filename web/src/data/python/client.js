// Asking Python. Commands wait in line until it is up, and are asked again if it has to restart.

import { batch, effect, signal } from "@preact/signals";
import { download } from "../../base/assets.js";
import { messageOf, UserError } from "../../base/errors.js";
import { dropSnapshot } from "./snapshot.js";
import { PythonWorker, StartAgain } from "./worker.js";

/** @import {Command, Commands, Failure, Message} from "../../base/types.js" */

/**
 * @typedef {{background?: boolean, patience?: number, signal?: AbortSignal}} Options
 *   a question whose signal aborts is never answered
 * @typedef {Options & {text: string, resolve: (reply: any) => void}} Question
 */

const PATIENCE = 10_000; // doubled at each try, in case the phone is merely slow
const TRIES = 3;
const GRACE = 1_000; // for a question that nobody is waiting for; restarting takes about as long

export const python = {
  ready: signal(false),
  progress: signal(0),
  failure: signal(/** @type {Message | null} */ (null)),
};

/** @type {Question[]} */
const line = [];
/** The wheels that have arrived: the coach, and versions of the computer. @type {Map<string, Blob>} */
const parts = new Map();
/** @type {Map<string, Promise<unknown>>} */
const fetching = new Map();
let worker = new PythonWorker();
let working = false;

/** @param {boolean} ready @param {number} progress @param {Message | null} [failure] */
const setStatus = (ready, progress, failure = null) =>
  batch(() => {
    python.ready.value = ready;
    python.progress.value = progress;
    python.failure.value = failure;
  });

/** @param {() => boolean} holds @returns {Promise<void>} */
const until = (holds) =>
  new Promise((resolve) => {
    effect(function () {
      if (!holds()) return;
      this.dispose();
      resolve();
    });
  });

/** @returns {Promise<void>} */
async function restart(spare = 2) {
  worker.stop();
  worker = new PythonWorker();
  setStatus(false, 0);
  if (!globalThis.WebAssembly) throw new UserError({ key: "error.no_wasm" });
  try {
    await worker.start((progress) => {
      if (progress === 1 || progress - python.progress.value >= 0.01) setStatus(false, progress);
    });
  } catch (error) {
    if (error instanceof StartAgain && spare) return restart(spare - 1);
    throw error;
  }
  setStatus(true, 1);
}

/** @param {AbortSignal} [signal] @returns {Promise<never>} */
const givenUp = (signal) =>
  new Promise((_, reject) => signal?.addEventListener("abort", () => setTimeout(reject, GRACE)));

/** @param {Question} question */
async function answer({ text, signal, patience = PATIENCE }) {
  for (let tries = 1; !signal?.aborted; tries++) {
    try {
      const reply = worker.handle(text, parts, patience * 2 ** (tries - 1));
      return JSON.parse(await Promise.race([reply, givenUp(signal)]));
    } catch (error) {
      if (tries > 1) await dropSnapshot(); // it may be what is at fault
      await restart();
      if (tries === TRIES) return { error: messageOf(error) };
    }
  }
}

/** Starts Python if need be, and answers whatever is waiting. */
export async function startPython() {
  if (working) return;
  working = true;
  try {
    if (!python.ready.peek()) await restart();
    for (let next = line[0]; next; next = line[0]) {
      const question = line.find(({ background }) => !background) ?? next;
      const reply = await answer(question);
      line.splice(line.indexOf(question), 1);
      if (!question.signal?.aborted) question.resolve(reply);
    }
  } catch (error) {
    worker.stop();
    setStatus(false, python.progress.value, messageOf(error));
  }
  working = false;
}

/** A network is added after the version that it belongs to. @param {string} name */
async function downloadPart(name) {
  const owner = Object.keys(ASSETS.parts).find((other) => name.startsWith(`${other}-`));
  const [wheel] = await Promise.all([
    download(ASSETS.parts[name] ?? ""),
    owner && fetchPart(owner),
  ]);
  parts.set(name, wheel);
}

/** @param {string} name @returns {Promise<unknown>} */
function fetchPart(name) {
  const arrival = fetching.get(name) ?? downloadPart(name);
  fetching.set(name, arrival);
  arrival.catch(() => fetching.delete(name));
  return arrival;
}

/** Fetches a part before it is needed. A failure is reported only when it is. @param {string} [name] */
export async function prefetch(name = "") {
  await until(() => python.progress.value === 1); // the connection is idle while Python starts
  if (Object.hasOwn(ASSETS.parts, name)) await fetchPart(name).catch(() => {});
}

/**
 * @template {keyof Commands} Name
 * @param {Command<Name>} command
 * @param {Options} [options]
 * @returns {Promise<Commands[Name]["reply"]>}
 */
export async function ask(command, options = {}) {
  const had = [...parts.keys()];
  /** @type {Commands[Name]["reply"] & Partial<Failure>} */
  const reply = await new Promise((resolve) => {
    line.push({ ...options, text: JSON.stringify(command), resolve });
    if (!python.failure.peek()) startPython();
  });
  if (reply.needs && !had.includes(reply.needs)) {
    await fetchPart(reply.needs);
    return ask(command, options);
  }
  if (reply.error) throw new UserError(reply.error);
  return reply;
}

/** Once the parts that a game has asked for are here, so that nothing else competes with them. */
export async function whenPartsArrive() {
  await whenReady();
  await Promise.allSettled(fetching.values());
}

export const whenReady = () => until(() => python.ready.value);
