// Small versioned objects in localStorage. One that cannot be stored lasts until the page closes.

import { changes } from "./changes.js";

const FORMAT = 1;

/** @type {Map<string, Record<string, unknown>>} */
const unstored = new Map();
/** @type {Record<string, ReturnType<typeof changes>>} */
const writes = {};
addEventListener("storage", () => {
  for (const { announce } of Object.values(writes)) announce();
});

/** @param {string | null} text @returns {Record<string, unknown> | null} */
function parse(text) {
  try {
    const data = JSON.parse(text ?? "");
    return data.format === FORMAT ? data : null;
  } catch {
    return null;
  }
}

/** @param {string} name */
export function readLocal(name) {
  writes[name] ??= changes();
  writes[name].follow();
  try {
    return unstored.get(name) ?? parse(localStorage.getItem(`durak.${name}`));
  } catch {
    return null;
  }
}

/** Returns whether it could be stored. @param {string} name @param {object} data */
export function writeLocal(name, data) {
  const key = `durak.${name}`;
  try {
    const old = localStorage.getItem(key);
    if (old !== null && !parse(old)) throw new Error("It may be a later release's");
    localStorage.setItem(key, JSON.stringify({ ...data, format: FORMAT }));
    unstored.delete(name);
  } catch {
    unstored.set(name, { ...data });
  }
  writes[name]?.announce();
  return !unstored.has(name);
}
