// Starts an interpreter under Node.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { loadPyodide } from "pyodide";

export const PUBLISHED = "node_modules/pyodide";

/** What Pyodide needs of its list of packages, none of which the site has. */
export const lockFile = () => ({
  info: JSON.parse(readFileSync(`${PUBLISHED}/pyodide-lock.json`, "utf8")).info,
  packages: {},
});

/** @param {string} folder holds the wasm and its script @param {string} stdlib */
export const startPython = (folder, stdlib) =>
  loadPyodide({
    indexURL: resolve(folder),
    stdLibURL: resolve(stdlib),
    lockFileContents: lockFile(),
    packageBaseUrl: resolve(folder),
    // A fixed seed makes the same sources compile to the same bytes, and columns would be a tenth of them.
    env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
  });
