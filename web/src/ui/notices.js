// Passing messages: seen at the top of the page, or only heard.

import { sayError } from "../base/i18n.js";

const SHORTEST = 3_000;
const WITH_LINK = 20_000;
const PER_CHARACTER = 60;
const REMEMBERED_LINES = 8;

/** @type {Set<string>} */
const said = new Set();

/** @param {string} place @param {string} textContent */
const addLine = (place, textContent) =>
  document
    .getElementById(place)
    ?.appendChild(Object.assign(document.createElement("p"), { textContent }));

/** @param {string} text */
export function notify(text) {
  const notice = addLine("notices", text);
  setTimeout(() => notice?.remove(), SHORTEST + PER_CHARACTER * text.length);
}

/** @param {string} text @param {string} label @param {string} href @param {AbortSignal} until */
export function notifyWithLink(text, label, href, until) {
  const notice = addLine("notices", `${text} `);
  notice?.append(Object.assign(document.createElement("a"), { href, textContent: label }));
  setTimeout(() => notice?.remove(), WITH_LINK);
  until.addEventListener("abort", () => notice?.remove());
}

/** @param {string} text */
export function notifyOnce(text) {
  if (!said.has(text)) notify(text);
  said.add(text);
}

/** @param {Promise<unknown>} work */
export const orNotify = (work) => work.catch((error) => notify(sayError(error)));

/** For screen readers. @param {string} text */
export function announce(text) {
  const log = addLine("speech", text)?.parentElement;
  if (log && log.childElementCount > REMEMBERED_LINES) log.firstElementChild?.remove();
}
