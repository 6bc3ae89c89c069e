// The coach's JavaScript and its wheel arrive after the game is playable.
import { download } from "../assets.js";
import { ask } from "../engine/client.js";

/** @type {Promise<Blob> | undefined} */
let wheel;

function coachWheel() {
  wheel ??= download(ASSETS.coach).catch((error) => {
    wheel = undefined;
    throw error;
  });
  return wheel;
}

export const loadCoach = async () => (await Promise.all([import("./coach.js"), coachWheel()]))[0];

/** @type {typeof ask} */
export const askCoach = async (command, options) =>
  ask(command, { ...options, coach: await coachWheel() });
