// The interpreter's files, trimmed for players or as published for the benchmark's other side.
import { cpSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { leanPyScript, script } from "./bundles.js";

/** @typedef {import("./output.js").Output} Output */

const PYODIDE = "node_modules/pyodide";

/** @param {Output} output @param {string} stage */
export async function leanRuntime(output, stage) {
  /** @param {string} name @param {string} source */
  const add = (name, source) => {
    const data = readFileSync(source);
    return { name: basename(output.asset(name, data)), size: data.length };
  };
  const files = {
    wasm: add("pyodide.wasm", `${PYODIDE}/pyodide.asm.wasm`),
    glue: add("pyodide.js", `${PYODIDE}/pyodide.asm.mjs`), // hosts often mistype .mjs
    stdlib: add("stdlib.zip", join(stage, "stdlib.zip")),
    wheel: add("game.whl", join(stage, "game.whl")),
  };
  const { info } = JSON.parse(readFileSync(`${PYODIDE}/pyodide-lock.json`, "utf8"));
  const loader = await script("src/engine/interpreter.js", {
    define: { RUNTIME: JSON.stringify({ files, lock: { info, packages: {} } }) },
    external: ["node:*", "ws"],
  });
  return {
    launcher: output.asset("pyscript.js", await leanPyScript()),
    interpreter: output.asset("interpreter.js", loader),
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
  const launcher = await script("src/engine/launch.js", {
    alias: { "@pyscript/core": "./core/core.js" },
    external: ["./core/core.js"],
  });
  return {
    launcher: output.asset("pyscript.js", launcher),
    interpreter: "assets/pyodide/pyodide.mjs",
    files: { [output.asset("game.whl", readFileSync(join(stage, "game.whl")))]: "/game.whl" },
  };
}
