// The connection to IndexedDB, which a phone may cut at any time without saying so.

import { openDB } from "idb";
import { changeSettings, chosenSettings } from "../../base/settings.js";
import { sleep } from "../../base/sleep.js";

/** @typedef {import("idb").IDBPObjectStore<unknown, string[], string, "readwrite">} Store */
/** @typedef {{saves: Store, briefs: Store, sums: Store}} Stores the last two are made from the first */

const OPENING_PATIENCE = 6_000;
const HUNG = Symbol("hung");

/** The browser gives no database at all. */
export class Blocked extends Error {}

/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let opening;

function forget() {
  opening = undefined;
}

async function connect() {
  const connecting = openDB("durak", 2, {
    upgrade(database, version) {
      if (version < 1) database.createObjectStore("saves", { keyPath: "id" });
      // Whoever played before the default became Hare keeps the opponent that they had.
      if (version === 1) changeSettings({ level: "medium", ...chosenSettings.value });
      if (version < 2) {
        const briefs = database.createObjectStore("briefs", { keyPath: "id" });
        briefs.createIndex("places", "places", { multiEntry: true });
        database.createObjectStore("sums");
      }
    },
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
  connecting.then(adopt, forget);
  return Promise.race([connecting, sleep(OPENING_PATIENCE).then(() => Promise.reject(HUNG))]);
}

/** While requests hang, play goes on without storage and new ones are made in the background. */
function open() {
  const connecting = connect();
  connecting.catch((error) => {
    if (error === HUNG) open();
  });
  return connecting;
}

/** @template Outcome @param {(stores: Stores) => Promise<Outcome>} work @param {IDBTransactionMode} mode */
async function attempt(work, mode) {
  opening ??= open();
  const database = await opening.catch(() => Promise.reject(new Blocked()));
  const transaction = database.transaction(
    ["saves", "briefs", "sums"],
    /** @type {"readwrite"} */ (mode),
  );
  const store = (/** @type {string} */ name) => transaction.objectStore(name);
  const stores = { saves: store("saves"), briefs: store("briefs"), sums: store("sums") };
  const abort = (/** @type {unknown} */ error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  };
  return (await Promise.all([work(stores).catch(abort), transaction.done]))[0];
}

/**
 * Does all of the work or none of it, with a second try on a new connection.
 * @template Outcome
 * @param {(stores: Stores) => Promise<Outcome>} work @param {IDBTransactionMode} [mode]
 */
export async function transact(work, mode = "readonly") {
  try {
    return await attempt(work, mode);
  } catch (error) {
    if (error instanceof Blocked) throw error;
    opening?.then((database) => database.close(), forget);
    forget();
    return attempt(work, mode);
  }
}
