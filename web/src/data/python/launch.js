// Starts Python in a worker through PyScript. Bundled alone, so that it outlasts our updates.
import { hooks, PyWorker } from "@pyscript/core";

// For the console and the memory benchmark. PyScript runs this in the worker.
hooks.worker.onReady.add((/** @type {{interpreter: unknown}} */ { interpreter }) => {
  Object.assign(globalThis, { python: interpreter });
});

/**
 * @typedef {Record<string, (...values: (string | Uint8Array)[]) => Promise<string>>} Exported
 * @typedef {Worker & {sync: Exported}} Launched
 * @param {{script: string, interpreter: string, wheel: string}} urls
 * @param {(worker: Launched) => void} onWorker called as soon as there is one to listen to
 * @returns {Promise<unknown>} settles when the script has run
 */
export async function launch({ script, interpreter, wheel }, onWorker) {
  await customElements.whenDefined("py-script"); // until then, PyWorker ignores the hooks
  hooks.main.onWorker.clear();
  hooks.main.onWorker.add((/** @type {unknown} */ _, /** @type {Launched} */ worker) =>
    onWorker(worker),
  );
  const config = { sync_main_only: true, files: { [wheel]: "/game.whl" } };
  // PyWorker takes the interpreter's address as `version`; only script tags read `interpreter`.
  const options = { version: interpreter, async: false, config };
  return PyWorker(script, options);
}
