// Saved matches. What cannot be stored waits in memory until it can be, and what cannot be read is
// left exactly as it is.

import { changes } from "../../base/changes.js";
import { t } from "../../base/i18n.js";
import { notifyOnce } from "../../ui/notices.js";
import { Blocked, transact } from "./database.js";
import {
  briefOf,
  deleteSave,
  eachRow,
  LISTS,
  mendIndex,
  putSave,
  readList,
  readSum,
} from "./index.js";
import { migrate } from "./migration.js";

/** @import {Brief, Save} from "../../base/types.js" */
/** @import {List} from "./index.js" */

const NEXT_TRY = 3_000;

/** @type {Map<string, Save>} */
const unstored = new Map();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let nextTry;

const writes = changes();
const otherTabs = new BroadcastChannel("durak.saves");
otherTabs.addEventListener("message", writes.announce);

function announceWrite() {
  writes.announce();
  otherTabs.postMessage("");
}

/** @param {string} trouble @param {unknown} [error] */
const warn = (trouble, error) =>
  notifyOnce(t(`storage.${error instanceof Blocked ? "blocked" : trouble}`));

/** @param {unknown} row undefined if there is none */
function read(row) {
  const save = migrate(row);
  if (row !== undefined && !save) warn("unreadable");
  return save;
}

/** @template {Brief} Stored @param {string} id @param {Stored | undefined} stored */
function newest(id, stored) {
  const kept = unstored.get(id);
  return stored && !(kept && kept.revision >= stored.revision) ? stored : kept;
}

/** A view that reads it follows it, as it does `listSaves` and `sumOfSaves`. @param {string} id */
export async function loadSave(id) {
  writes.follow();
  const row = await transact(({ saves }) => saves.get(id)).catch((error) =>
    warn("unreadable", error),
  );
  return newest(id, read(row));
}

/** @param {Brief[]} briefs */
export const inFull = async (briefs) =>
  (await Promise.all(briefs.map(({ id }) => loadSave(id)))).flatMap((save) => save ?? []);

/** Goes through the whole store. @template T @param {(save: Save) => T} pick */
export async function mapSaves(pick) {
  /** @type {Map<string, T>} */
  const picked = new Map([...unstored].map(([id, save]) => [id, pick(save)]));
  /** @type {Map<unknown, unknown>} */
  const unreadable = new Map();
  /** @param {{id: string}} row */
  function take(row) {
    const save = read(row);
    if (save) picked.set(save.id, pick(newest(save.id, save) ?? save));
    else unreadable.set(row.id, row);
  }
  const isWhole = await eachRow("saves", take).then(
    () => true,
    (error) => warn("unreadable", error),
  );
  return { readable: [...picked.values()], unreadable: [...unreadable.values()], isWhole };
}

/** The latest first. @param {List} list @param {{count?: number, since?: number}} [limits] */
export async function listSaves(list, { count, since = -Infinity } = {}) {
  writes.follow();
  // Where the index cannot be had, as when storage is full, the saves themselves are read.
  const stored = await readList(list, count, since).catch(
    async () => (await mapSaves(briefOf)).readable,
  );
  const known = new Map(stored.map((brief) => [brief.id, brief]));
  for (const [id, save] of unstored)
    if (newest(id, known.get(id)) === save) known.set(id, briefOf(save));
  return [...known.values()]
    .filter((brief) => LISTS[list](brief) && brief.updated >= since)
    .sort((a, b) => b.updated - a.updated)
    .slice(0, count);
}

/** Kept in the index until a game ends. @template Sum @param {(saves: Brief[]) => Sum} add */
export async function sumOfSaves(add) {
  writes.follow();
  const kept = !unstored.size && (await readSum(add, writes.announce).catch(() => null));
  return kept || add(await listSaves("all"));
}

/** Counting takes time, so this waits until the first screen is up. */
export async function checkSaves() {
  if (await mendIndex().catch(() => false)) writes.announce();
  const [unreadable] = await readList("unreadable", 1, -Infinity).catch(() => []);
  if (unreadable) warn("unreadable");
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
    const { changed, stored, writable, waiting } = await transact(async (stores) => {
      const row = await stores.saves.get(id);
      const stored = read(row);
      const changed = change(newest(id, stored));
      const writable = row === undefined || stored !== undefined;
      if (changed && changed !== stored && writable) await putSave(stores, changed);
      return { changed, stored, writable, waiting: unstored.get(id) };
    }, "readwrite");
    if (changed && !writable) unstored.set(id, changed);
    else if (unstored.get(id) === waiting) unstored.delete(id);
    if (changed !== stored) announceWrite();
    return changed;
  } catch (error) {
    warn("full", error);
    const changed = change(await loadSave(id));
    const isNews = changed !== unstored.get(id);
    if (changed) unstored.set(id, changed);
    if (isNews) writes.announce();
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
  const written = await transact(async (stores) => {
    const rows = await stores.saves.getAll();
    const { written, dropped } = plan(new Map(rows.map((row) => [row.id, row])));
    for (const id of dropped) await deleteSave(stores, id);
    for (const save of written) await putSave(stores, save);
    return written;
  }, "readwrite");
  announceWrite();
  return written.length;
}
