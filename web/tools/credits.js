// credits.txt: the third-party work that the site carries, with its licences.
import { readdirSync, readFileSync } from "node:fs";

const INTRODUCTION = `Durak carries this work of others.

Court pictures by Adrian Kennard (https://www.me.uk/cards/): CC0.
Pyodide (https://github.com/pyodide/pyodide): Mozilla Public License 2.0. This site replaces its
pyodide.webloop and pyodide._package_loader modules with stand-ins.
CPython and its standard library (https://www.python.org/): Python Software Foundation License.
The library is cut down, and its asyncio and _colorize modules are stand-ins.`;

const BUNDLED = [
  "@pyscript/core",
  "polyscript",
  "coincident",
  "idb",
  "workbox-precaching",
  "@fontsource/roboto-slab",
  "@fontsource/yeseva-one",
];

/** @param {string} name */
function notice(name) {
  const folder = `node_modules/${name}`;
  const { version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  const text = file ? readFileSync(`${folder}/${file}`, "utf8") : "";
  return `${name} ${version}: ${license}\n\n${text}`;
}

export const credits = () => [INTRODUCTION, ...BUNDLED.map(notice)].join("\n\n----------\n\n");
