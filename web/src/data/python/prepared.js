// The guided game's first turns, which the build worked out so that it can begin before Python does.

import { downloadJson } from "../../base/assets.js";
import { ask, python, whenReady } from "./client.js";

/** @import {Command, PlayName, Reply} from "../../base/types.js" */

/** @type {Map<string, Reply>} */
const replies = new Map();
/** @type {Promise<void> | undefined} */
let arriving;

/** @param {Command<PlayName> & {kind?: string, move?: string, record?: object}} command */
const keyOf = ({ do: name, kind, move, record }) => JSON.stringify([name, kind, move, record]);

async function fetchTurns() {
  // Without the file, the page just waits for Python.
  const turns = await downloadJson(ASSETS.tutorial).catch(() => []);
  for (const { command, reply } of turns) replies.set(keyOf(command), reply);
}

/** @param {Command<PlayName>} command */
export const isPrepared = (command) => replies.has(keyOf(command));

/** @param {Command<PlayName> & {kind?: string}} command @returns {Promise<Reply>} */
export async function askOrRecall(command) {
  if (python.ready.value || command.kind !== "tutorial") return ask(command);
  arriving ??= fetchTurns();
  await Promise.race([arriving, whenReady()]);
  return (!python.ready.value && replies.get(keyOf(command))) || ask(command);
}
