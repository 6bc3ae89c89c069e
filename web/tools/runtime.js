// The interpreter's files, trimmed for players or as published for the benchmark's other side.
import { cpSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { leanPyScript, script } from "./bundles.js";

/** @typedef {import("./output.js").Output} Output */

const PYODIDE = "node_modules/pyodide";

// wasm-gc crashes iOS 18.3 (pyodide issues 5428 and 5670). In a worker, which has no
// maxTouchPoints, an iPad cannot be told from a Mac, so all of WebKit takes Pyodide's fallbacks.
const IS_IOS = String.raw`/^(?!.*Chrome\/).*AppleWebKit/.test(navigator.userAgent)`;

/** @param {string} code @param {RegExp} use where wasm-gc is tried @param {string} fallback */
function withoutGcOnIos(code, use, fallback) {
  const at = code.search(use);
  if (at < 0) throw new Error(`Pyodide has changed, and the iOS guard has no place: ${use}`);
  return `${code.slice(0, at)}let isIOS=${IS_IOS};if(isIOS)return ${fallback};${code.slice(at)}`;
}

/** @param {Output} output @param {string} stage */
export async function leanRuntime(output, stage) {
  /** @param {string} name @param {Buffer} data */
  const add = (name, data) => ({ name: basename(output.asset(name, data)), size: data.length });
  const published = readFileSync(`${PYODIDE}/pyodide.asm.mjs`, "utf8");
  const glue = withoutGcOnIos(published, /let trampolineModule;/, "0");
  const files = {
    wasm: add("pyodide.wasm", readFileSync(`${PYODIDE}/pyodide.asm.wasm`)),
    glue: add("pyodide.js", Buffer.from(glue)), // hosts often mistype .mjs
    stdlib: add("stdlib.zip", readFileSync(join(stage, "stdlib.zip"))),
    wheel: add("game.whl", readFileSync(join(stage, "game.whl"))),
  };
  const { info } = JSON.parse(readFileSync(`${PYODIDE}/pyodide-lock.json`, "utf8"));
  const loader = await script("src/python/interpreter.js", {
    define: { RUNTIME: JSON.stringify({ files, lock: { info, packages: {} } }) },
    external: ["node:*", "ws"],
  });
  const guarded = withoutGcOnIos(loader, /try\{let [\w$]+=await WebAssembly\.compile\(/, "null");
  return {
    launcher: output.asset("pyscript.js", await leanPyScript()),
    interpreter: output.asset("interpreter.js", guarded),
    downloads: Object.values(files).map(({ name }) => `assets/${name}`),
    files: {},
  };
}

/** @param {Output} output @param {string} stage */
export async function stockRuntime(output, stage) {
  /** @param {string} path */
  const filter = (path) => !/\.(map|ts|md|html)$/.test(path);
  cpSync(PYODIDE, join(output.folder, "assets/pyodide"), { recursive: true, filter });
  const core = "node_modules/@pyscript/core/dist";
  cpSync(core, join(output.folder, "assets/core"), { recursive: true, filter });
  const launcher = await script("src/python/launch.js", {
    alias: { "@pyscript/core": "./core/core.js" },
    external: ["./core/core.js"],
  });
  return {
    launcher: output.asset("pyscript.js", launcher),
    interpreter: "assets/pyodide/pyodide.mjs",
    downloads: [],
    files: { [output.asset("game.whl", readFileSync(join(stage, "game.whl")))]: "/game.whl" },
  };
}
