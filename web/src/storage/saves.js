// Saved matches. What cannot be stored waits in memory until it can be, and what cannot be read is
// left exactly as it is.

import { t } from "../base/i18n.js";
import { notifyOnce } from "../ui/notices.js";
import { Blocked, transact } from "./database.js";
import { migrate } from "./migration.js";

/** @import {Save} from "../base/types.js" */

const NEXT_TRY = 3_000;

/** @type {Map<string, Save>} */
const unstored = new Map();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let nextTry;

/** Carries the id of each save that another tab writes. */
export const otherTabs = new BroadcastChannel("durak.saves");

/** @param {string} trouble @param {unknown} [error] */
const warn = (trouble, error) =>
  notifyOnce(t(`storage.${error instanceof Blocked ? "blocked" : trouble}`));

/** @param {unknown} row undefined if there is none */
function read(row) {
  const save = migrate(row);
  if (row !== undefined && !save) warn("unreadable");
  return save;
}

/** @param {string} id @param {Save | undefined} stored */
function newest(id, stored) {
  const kept = unstored.get(id);
  return stored && !(kept && kept.revision >= stored.revision) ? stored : kept;
}

/** Everything in the store, readable or not. @returns {Promise<unknown[]>} */
export const storedRows = () =>
  transact((store) => store.getAll()).catch((error) => {
    warn("unreadable", error);
    return [];
  });

/** The latest first. */
export async function allSaves() {
  const rows = await storedRows();
  const found = new Map(unstored);
  for (const row of rows) {
    const stored = read(row);
    const save = stored && newest(stored.id, stored);
    if (save) found.set(save.id, save);
  }
  return [...found.values()].sort((a, b) => b.updated - a.updated);
}

/** @param {string} id */
export async function loadSave(id) {
  const row = await transact((store) => store.get(id)).catch((error) => warn("unreadable", error));
  return newest(id, read(row));
}

function storeWaiting() {
  for (const id of unstored.keys()) changeSave(id, (save) => save);
}
document.addEventListener("visibilitychange", storeWaiting);

/**
 * Changes one save in one transaction, so that tabs take turns. Returns the save as it now stands.
 * @template {Save | undefined} Changed
 * @param {string} id
 * @param {(current: Save | undefined) => Changed} change
 * @returns {Promise<Changed>}
 */
export async function changeSave(id, change) {
  try {
    const { changed, stored, writable, waiting } = await transact(async (store) => {
      const row = await store.get(id);
      const stored = read(row);
      const changed = change(newest(id, stored));
      const writable = row === undefined || stored !== undefined;
      if (changed && changed !== stored && writable) await store.put(changed);
      return { changed, stored, writable, waiting: unstored.get(id) };
    }, "readwrite");
    if (changed && !writable) unstored.set(id, changed);
    else if (unstored.get(id) === waiting) unstored.delete(id);
    if (writable && changed !== stored) otherTabs.postMessage(id);
    return changed;
  } catch (error) {
    warn("full", error);
    const changed = change(await loadSave(id));
    if (changed) unstored.set(id, changed);
    clearTimeout(nextTry);
    nextTry = setTimeout(storeWaiting, NEXT_TRY);
    return changed;
  }
}

/** If another tab got there first, its save wins. @param {Save} save */
export const addSave = (save) => changeSave(save.id, (current) => current ?? save);

/** @param {string} id @param {Partial<Save>} fields */
export const amendSave = (id, fields) => changeSave(id, (save) => save && { ...save, ...fields });

/**
 * Makes many changes or none. Returns how many saves were written.
 * @param {(current: Map<string, unknown>) => {written: Save[], dropped: string[]}} plan
 */
export async function changeMany(plan) {
  const written = await transact(async (store) => {
    const { written, dropped } = plan(new Map((await store.getAll()).map((row) => [row.id, row])));
    for (const id of dropped) await store.delete(id);
    for (const save of written) await store.put(save);
    return written;
  }, "readwrite");
  for (const { id } of written) otherTabs.postMessage(id);
  return written.length;
}
