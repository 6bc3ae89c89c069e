// The interpreter's files, trimmed for players or as published for the benchmark's other side.
import { cpSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { script } from "./bundles.js";
import { lockFile, PUBLISHED } from "./interpreter/start.js";
import { Patcher } from "./patches/patcher.js";
import { GLUE, SCRIPTS } from "./patches/table.js";

/** @typedef {import("./output.js").Output} Output */

/** @param {Output} output @param {string} stage */
export async function leanRuntime(output, stage, patches = SCRIPTS) {
  const patcher = new Patcher(patches);
  /** @param {string} name @param {Buffer} data */
  const add = (name, data) => ({ name: basename(output.asset(name, data)), size: data.length });
  const staged = (/** @type {string} */ name) => readFileSync(join(stage, name));
  const wheel = add("game.whl", staged("game.whl"));
  /** @param {string} name @param {Record<string, {name: string}>} files */
  async function interpreter(name, files, snapshots = false) {
    const loader = await script("src/python/interpreter.js", {
      define: {
        RUNTIME: JSON.stringify({ files: { ...files, wheel }, lock: lockFile(), snapshots }),
      },
      external: ["node:*", "ws"],
      plugins: [patcher.plugin],
    });
    const downloads = [...Object.values(files), wheel].map(({ name }) => `assets/${name}`);
    return { loader: output.asset(name, loader), downloads };
  }
  const glue = patcher.apply(GLUE, readFileSync(`node_modules/${GLUE}`, "utf8"));
  const runtime = {
    launcher: output.asset(
      "pyscript.js",
      await script("src/python/launch.js", { plugins: [patcher.plugin] }),
    ),
    small: await interpreter(
      "interpreter.js",
      {
        wasm: add("pyodide.wasm", staged("pyodide.asm.wasm")),
        glue: add("pyodide.js", staged("pyodide.asm.mjs")), // hosts often mistype .mjs
        stdlib: add("stdlib.zip", staged("stdlib.zip")),
      },
      true,
    ),
    published: await interpreter("published-loader.js", {
      wasm: add("published.wasm", readFileSync(`${PUBLISHED}/pyodide.asm.wasm`)),
      glue: add("published.js", Buffer.from(glue)),
      stdlib: add("published.zip", readFileSync(`${PUBLISHED}/python_stdlib.zip`)),
    }),
    wheel: `assets/${wheel.name}`,
  };
  patcher.finish();
  return runtime;
}

/** @param {Output} output @param {string} stage */
export async function stockRuntime(output, stage) {
  /** @param {string} path */
  const filter = (path) => !/\.(map|ts|md|html)$/.test(path);
  cpSync(PUBLISHED, join(output.folder, "assets/pyodide"), { recursive: true, filter });
  const core = "node_modules/@pyscript/core/dist";
  cpSync(core, join(output.folder, "assets/core"), { recursive: true, filter });
  const launcher = await script("src/python/launch.js", {
    alias: { "@pyscript/core": "./core/core.js" },
    external: ["./core/core.js"],
  });
  const stock = { loader: "assets/pyodide/pyodide.mjs", downloads: [] };
  return {
    launcher: output.asset("pyscript.js", launcher),
    small: stock,
    published: stock,
    wheel: output.asset("game.whl", readFileSync(join(stage, "game.whl"))),
  };
}
