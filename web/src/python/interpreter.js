// The interpreter that PyScript imports in the worker: Pyodide, with our own files.
import { loadPyodide as loadStock, version } from "pyodide";
import { downloads, urlOf } from "./downloads.js";

export { version };

/** @param {Parameters<typeof loadStock>[0]} options */
export const loadPyodide = (options) =>
  loadStock({
    ...options,
    stdLibURL: urlOf(RUNTIME.files.stdlib),
    lockFileContents: RUNTIME.lock,
    packageBaseUrl: options?.indexURL,
    // Waiting here, not before, lets the wasm compile while the glue is still arriving.
    createPyodideModule: async (settings) => (await downloads.glue)(settings),
  });
