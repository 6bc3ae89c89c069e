// Asking Python. The coach's long jobs go to a second worker, so that no move ever waits for one.

import { effect } from "@preact/signals";
import { download } from "../../base/assets.js";
import { UserError } from "../../base/errors.js";
import { CommandQueue } from "./queue.js";

/** @import {Command, Commands, Failure} from "../../base/types.js" */
/** @import {Options} from "./queue.js" */

/** @typedef {Options & {background?: boolean}} Asking */

const RESTING = 300_000; // after which the second worker gives its memory back
const SECOND_PATIENCE = 30_000; // the coach's longest step, on a slow phone, with time to spare

/** The wheels that have arrived: the coach, and versions of the computer. @type {Map<string, Blob>} */
const parts = new Map();
/** @type {Map<string, Promise<unknown>>} */
const fetching = new Map();

export const python = new CommandQueue(parts);
const second = new CommandQueue(parts);
/** @type {ReturnType<typeof setTimeout> | undefined} */
let resting;

export const startPython = () => python.run();

/** @param {() => boolean} holds @returns {Promise<void>} */
const until = (holds) =>
  new Promise((resolve) => {
    effect(function () {
      if (!holds()) return;
      this.dispose();
      resolve();
    });
  });

/** It starts from what the first has downloaded, and its failure stops no game. @param {string} text @param {Options} options */
async function askSecond(text, options) {
  await whenReady();
  const reply = second.add(text, { patience: SECOND_PATIENCE, ...options });
  second.run().then(() => {
    if (second.failure.peek()) second.refuseAll();
    clearTimeout(resting);
    resting = setTimeout(() => second.rest(), RESTING);
  });
  return reply;
}

/** @param {string} text @param {Options} options */
function askFirst(text, options) {
  const reply = python.add(text, options);
  if (!python.failure.peek()) python.run();
  return reply;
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
 * @param {Asking} [options]
 * @returns {Promise<Commands[Name]["reply"]>}
 */
export async function ask(command, options = {}) {
  const had = [...parts.keys()];
  /** @type {Commands[Name]["reply"] & Partial<Failure>} */
  const reply = await (options.background ? askSecond : askFirst)(JSON.stringify(command), options);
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
