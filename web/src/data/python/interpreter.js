// The interpreter that PyScript imports in the worker: Pyodide, with our own files.
import { loadPyodide as loadStock, version } from "pyodide";
import { downloads, urlOf } from "./downloads.js";
import { keepSnapshot, keptSnapshot } from "./snapshot.js";

export { version };

const IMPORT_GAME = `import sys
sys.path.insert(0, "/game.whl")
import durak.session.dispatch
del sys.path[0]`;

const onRemoved = () => postMessage("removed");

/** @param {Parameters<typeof loadStock>[0]} options */
export async function loadPyodide(options) {
  const snapshot = await keptSnapshot(import.meta.url);
  if (snapshot) postMessage("restoring");
  const python = await loadStock({
    ...options,
    ...(snapshot && { _loadSnapshot: snapshot }),
    stdLibURL: urlOf(RUNTIME.files.stdlib),
    lockFileContents: RUNTIME.lock,
    packageBaseUrl: options?.indexURL,
    // Waiting here, not before, lets the wasm compile while the glue is still arriving.
    createPyodideModule: async (settings) =>
      (await downloads.glue)(Object.assign(settings, { onRemoved })),
  });
  if (RUNTIME.snapshots && !snapshot) {
    python.FS.writeFile("/game.whl", new Uint8Array(await downloads.wheel));
    python.runPython(IMPORT_GAME);
    try {
      keepSnapshot(import.meta.url, python);
    } catch {
      // There may be no memory for a copy, and it only saves time.
    }
  }
  return python;
}
