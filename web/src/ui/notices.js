// Passing messages: seen at the top of the page, or only heard.

import { messageOf } from "../base/errors.js";
import { say, t } from "../base/i18n.js";
import { h } from "./dom.js";

const SHORTEST = 3_000;
const PER_CHARACTER = 60;
const REMEMBERED_LINES = 8;

/** @type {Set<string>} */
const said = new Set();

/** @param {string} text */
export function notify(text) {
  const notice = h("p", {}, text);
  document.getElementById("notices")?.append(notice);
  setTimeout(() => notice.remove(), SHORTEST + PER_CHARACTER * text.length);
}

/** @param {string} text */
export function notifyOnce(text) {
  if (!said.has(text)) notify(text);
  said.add(text);
}

/** For screen readers. @param {string} text */
export function announce(text) {
  const log = document.getElementById("speech");
  log?.append(h("p", {}, text));
  if (log && log.childElementCount > REMEMBERED_LINES) log.firstElementChild?.remove();
}

/** Runs a task and shows how it went. @param {HTMLElement} outcome @param {() => Promise<string>} task */
export async function report(outcome, task) {
  outcome.textContent = t("working");
  outcome.textContent = await task().catch((error) => say(messageOf(error)));
}
