// Saved matches in IndexedDB. What cannot be stored is kept in memory for the visit, and what
// cannot be read is left exactly as it is.

import { openDB } from "idb";
import { t } from "../i18n.js";
import { sleep } from "../ui/dom.js";
import { notifyOnce } from "../ui/notices.js";
import { isSave } from "./shape.js";

/** @import {Save} from "../types.js" */

const STORE = "saves";
const OPENING_PATIENCE = 6_000;

/** @type {Map<string, Save>} */
const unstored = new Map();
/** @type {Promise<import("idb").IDBPDatabase | null> | undefined} */
let opening;
let askedToPersist = false;

/** Carries the id of each save that another tab writes. */
export const otherTabs = new BroadcastChannel("durak.saves");

/** @param {string} trouble */
const warn = (trouble) => notifyOnce(t(`storage.${trouble}`));

async function open() {
  const forget = () => {
    opening = undefined;
  };
  try {
    const connecting = openDB("durak", 1, {
      upgrade: (database) => database.createObjectStore(STORE, { keyPath: "id" }),
      terminated: forget,
      blocking() {
        connecting.then((database) => database.close());
        forget();
      },
    });
    // A connection that comes late is still used from then on.
    const adopt = () => {
      opening = connecting;
    };
    connecting.then(adopt, () => {});
    const connected = await Promise.race([connecting, sleep(OPENING_PATIENCE)]);
    if (connected) return connected;
  } catch {
    // Reported below, like a silence.
  }
  warn("blocked");
  return null;
}

function database() {
  opening ??= open();
  return opening;
}

/** @param {string} id @param {unknown} stored */
function newest(id, stored) {
  const kept = unstored.get(id);
  if (stored !== undefined && !isSave(stored)) warn("unreadable");
  return isSave(stored) && !(kept && kept.revision >= stored.revision) ? stored : kept;
}

/** Everything in the store, readable or not. @returns {Promise<unknown[]>} */
export async function storedRows() {
  try {
    return (await (await database())?.getAll(STORE)) ?? [];
  } catch {
    warn("unreadable");
    return [];
  }
}

/** The latest first. */
export async function allSaves() {
  const found = new Map(unstored);
  for (const row of await storedRows()) {
    const save = newest(isSave(row) ? row.id : "", row);
    if (save) found.set(save.id, save);
  }
  return [...found.values()].sort((a, b) => b.updated - a.updated);
}

/** @param {string} id */
export async function loadSave(id) {
  try {
    return newest(id, await (await database())?.get(STORE, id));
  } catch {
    warn("unreadable");
    return unstored.get(id);
  }
}

/**
 * Changes one save in one transaction, so that tabs take turns. Returns the save as it now stands.
 * @template {Save | undefined} Changed
 * @param {string} id
 * @param {(current: Save | undefined) => Changed} change
 * @returns {Promise<Changed>}
 */
export async function changeSave(id, change) {
  /** @type {Changed | undefined} */
  let changed;
  try {
    const transaction = (await database())?.transaction(STORE, "readwrite");
    transaction?.done.catch(() => {});
    const stored = await transaction?.store.get(id);
    const current = newest(id, stored);
    changed = change(current);
    if (!changed || changed === current) return changed;
    if (transaction && (stored === undefined || isSave(stored))) {
      await Promise.all([transaction.store.put(changed), transaction.done]);
      unstored.delete(id);
      otherTabs.postMessage(id);
      return changed;
    }
  } catch {
    warn("full");
    changed ??= change(await loadSave(id));
  }
  if (changed) unstored.set(id, changed);
  return changed;
}

/** @param {string} id @param {Partial<Save>} fields */
export const amendSave = (id, fields) => changeSave(id, (save) => save && { ...save, ...fields });

/**
 * Writes many saves or none.
 * @param {(current: Map<string, unknown>) => Save[]} plan
 */
export async function changeMany(plan) {
  const transaction = (await database())?.transaction(STORE, "readwrite");
  if (!transaction) throw new Error("storage is blocked");
  transaction.done.catch(() => {});
  const rows = await transaction.store.getAll();
  const saves = plan(new Map(rows.map((row) => [row.id, row])));
  try {
    for (const save of saves) await transaction.store.put(save);
  } catch (error) {
    if (!transaction.error) transaction.abort();
    throw error;
  }
  await transaction.done;
  for (const { id } of saves) otherTabs.postMessage(id);
  return saves.length;
}

/** Asks the browser not to clear the saves. Some browsers prompt, so this waits for a result. */
export function askToPersist() {
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}
