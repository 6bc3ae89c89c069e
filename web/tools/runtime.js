// The interpreter's files, trimmed for players or as published for the benchmark's other side.
import { cpSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { script } from "./bundles.js";
import { Patcher } from "./patches/patcher.js";
import { GLUE, SCRIPTS } from "./patches/table.js";

/** @typedef {import("./output.js").Output} Output */

const PYODIDE = "node_modules/pyodide";

/** @param {Output} output @param {string} stage */
export async function leanRuntime(output, stage, patches = SCRIPTS) {
  const patcher = new Patcher(patches);
  /** @param {string} name @param {Buffer} data */
  const add = (name, data) => ({ name: basename(output.asset(name, data)), size: data.length });
  const glue = patcher.apply(GLUE, readFileSync(`node_modules/${GLUE}`, "utf8"));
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
    plugins: [patcher.plugin],
  });
  const launcher = await script("src/python/launch.js", { plugins: [patcher.plugin] });
  patcher.finish();
  return {
    launcher: output.asset("pyscript.js", launcher),
    interpreter: output.asset("interpreter.js", loader),
    downloads: Object.values(files).map(({ name }) => `assets/${name}`),
    wheel: `assets/${files.wheel.name}`,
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
    wheel: output.asset("game.whl", readFileSync(join(stage, "game.whl"))),
  };
}
