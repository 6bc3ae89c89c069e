// Starts Python in a worker through PyScript. Bundled alone, so that it outlasts our updates.
import { hooks, PyWorker } from "@pyscript/core";

/**
 * @typedef {Worker & {sync: Record<string, (...texts: string[]) => Promise<string>>}} Launched
 * @param {{script: string, interpreter: string, files: Record<string, string>}} urls
 * @param {(worker: Launched) => void} onWorker called as soon as there is one to listen to
 * @returns {Promise<unknown>} settles when the script has run
 */
export async function launch({ script, interpreter, files }, onWorker) {
  await customElements.whenDefined("py-script"); // the last thing that PyScript sets up
  hooks.main.onWorker.clear();
  hooks.main.onWorker.add((/** @type {unknown} */ _, /** @type {Launched} */ worker) =>
    onWorker(worker),
  );
  // Without `version`, PyScript would fetch its interpreter from a CDN.
  const options = { version: interpreter, async: false, config: { sync_main_only: true, files } };
  return PyWorker(script, options);
}
