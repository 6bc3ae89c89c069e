// Answers that the build worked out, for the moves that come before Python does.
import { downloadJson } from "../base/assets.js";
import { ask, python, whenReady } from "./client.js";

/** @import {Reply} from "../base/types.js" */
/** @typedef {{do: "start" | "show" | "move" | "step" | "next" | "skip" | "resign" | "undo" | "hint" | "track", [field: string]: unknown}} Command */

/** @type {Map<string, Reply>} */
const replies = new Map();
/** @type {Promise<unknown>} */
let arriving = Promise.resolve();

/** @param {Command} command */
const keyOf = ({ do: name, kind, move, record, autoTake }) =>
  JSON.stringify([name, kind, move, record, Boolean(autoTake)]);

/** Without the file, the page just waits for Python. @param {string} [file] */
export function prepare(file) {
  if (!file || python.ready) return;
  arriving = downloadJson(file)
    .then((exchanges) => {
      for (const { command, reply } of exchanges) replies.set(keyOf(command), reply);
    })
    .catch(() => {});
}

/** @param {Command} command */
export const isPrepared = (command) => replies.has(keyOf(command));

/** @param {Command} command @returns {Promise<Reply>} */
export async function askOrRecall(command) {
  if (!python.ready) await Promise.race([arriving, whenReady()]);
  return (!python.ready && replies.get(keyOf(command))) || ask(command);
}
