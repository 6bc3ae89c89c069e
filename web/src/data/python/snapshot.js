// Python's memory once the game is imported, kept so that a return visit need not do that again.
// It only saves time, so a browser that will not store it just starts afresh.

const STORE = "snapshot";
const DELAY = 1500; // so that storing it does not hold up the first answer

/** @param {string} key the address of the interpreter, which is named by all that goes into it */
export async function keptSnapshot(key) {
  try {
    return await (await caches.match(key, { cacheName: STORE }))?.arrayBuffer();
  } catch {
    return undefined;
  }
}

export const dropSnapshot = async () => globalThis.caches?.delete(STORE).catch(() => {});

/** @param {string} key @param {any} python a Pyodide to which the page has not yet spoken */
export function keepSnapshot(key, python) {
  if (!globalThis.caches) return;
  // Given as an option, this would also put every JavaScript object behind a proxy.
  python._api.config._makeSnapshot = true;
  const memory = new Uint32Array(python.makeMemorySnapshot().buffer);
  setTimeout(async () => {
    const used = memory.subarray(0, memory.findLastIndex(Boolean) + 1);
    await dropSnapshot();
    await caches
      .open(STORE)
      .then((store) => store.put(key, new Response(used)))
      .catch(() => {});
  }, DELAY);
}
