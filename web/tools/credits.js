// credits.txt: the third-party work that the site carries, with its licences.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { parse } from "node:path";

/** @param {string} folder */
const about = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));

const INTRODUCTION = `Durak carries this work of others.

Court pictures by Adrian Kennard (https://www.me.uk/cards/): CC0.
Pyodide ${about("node_modules/pyodide").version}: Mozilla Public License 2.0. Its source is at
https://github.com/pyodide/pyodide. This site's copy is modified. Unused libraries, tables and
scripts are taken out of it; pyodide.webloop, pyodide._package_loader and _pyodide.docstring are
stand-ins; _pyodide.jsbind and its snapshots are patched; and it does not use wasm-gc in WebKit.
The changes are under the same licence, and are in pyodide-changes.txt, beside this file. To make
this copy again from the published package, run "python build.py" in Durak's source.
PyScript is bundled without its plugins, parsers, Python package and databases.
CPython and its standard library (https://www.python.org/): Python Software Foundation License.
The library is cut down, and its asyncio, inspect, hashlib and _colorize modules are stand-ins.
The smaller works within CPython are acknowledged at https://docs.python.org/3/license.html.
Pyodide's binary also holds Emscripten's runtime and the libraries whose notices follow.`;

const BUNDLED = [
  "@noble/hashes",
  "@preact/signals",
  "@pyscript/core",
  "eventsource-parser",
  "glicko2-lite",
  "idb",
  "preact",
  "uqr",
  "workbox-precaching",
  "@fontsource/roboto-slab",
  "@fontsource/yeseva-one",
];

/** The folders of a package and of all that it depends on. @param {string} name @returns {string[]} */
function family(name, parent = ".") {
  const nested = `${parent}/node_modules/${name}`;
  const folder = existsSync(nested) ? nested : `./node_modules/${name}`;
  const needs = Object.keys(about(folder).dependencies ?? {});
  return [folder, ...needs.flatMap((need) => family(need, folder))];
}

/** @param {string} folder */
function packageNotice(folder) {
  const { name, version, license, author } = about(folder);
  const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  const text = file ? readFileSync(`${folder}/${file}`, "utf8") : `By ${author?.name ?? author}.`;
  return `${name} ${version}: ${license}\n\n${text}`;
}

// Pyodide's package has no licence files, so licences/ holds copies of those projects' own.
/** @param {string} file */
const runtimeNotice = (file) =>
  `${parse(file).name}\n\n${readFileSync(`licences/${file}`, "utf8")}`;

/** The source of all that is changed in Pyodide, as its licence asks. */
export const pyodideChanges = () =>
  ["tools/interpreter", "tools/patches"]
    .flatMap((folder) => readdirSync(folder).map((file) => `${folder}/${file}`))
    .filter((path) => parse(path).ext)
    .concat(
      ["runtime.js", "python.js", "precompile.py", "stdlib.txt"].map((file) => `tools/${file}`),
    )
    .sort()
    .map((path) => `---------- web/${path}\n\n${readFileSync(path, "utf8")}`)
    .join("\n");

export function credits() {
  const runtime = readdirSync("licences").sort().map(runtimeNotice);
  const packages = new Set(BUNDLED.flatMap((name) => family(name)).map(packageNotice));
  return [INTRODUCTION, ...runtime, ...packages].join("\n\n----------\n\n");
}
