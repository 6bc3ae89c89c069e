// The files of PyScript and Pyodide, in each of the ways that a site can be built.
import { cpSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { script } from "./bundles.js";
import { lockFile, PUBLISHED } from "./interpreter/start.js";
import { Patcher } from "./patches/patcher.js";
import { GLUE, SCRIPTS } from "./patches/table.js";

/** @typedef {import("./output.js").Output} Output */

/** @param {Output} output @param {string} stage @param {boolean} withSmall */
export async function patchedRuntime(output, stage, withSmall, patches = SCRIPTS) {
  const patcher = new Patcher(patches);
  /** @param {string} name @param {Buffer} data */
  const add = (name, data) => ({ name: basename(output.asset(name, data)), size: data.length });
  const staged = (/** @type {string} */ name) => readFileSync(join(stage, name));
  const wheel = add("game.whl", staged("game.whl"));
  /** @param {string} name @param {Record<string, {name: string}>} files */
  async function interpreter(name, files, snapshots = false) {
    const loader = await script("src/data/python/interpreter.js", {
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
  // The offline store leaves out files named "published", so a site that starts on them must not.
  const stem = withSmall ? "published" : "pyodide";
  const published = await interpreter(`${stem}-loader.js`, {
    wasm: add(`${stem}.wasm`, readFileSync(`${PUBLISHED}/pyodide.asm.wasm`)),
    glue: add(`${stem}.js`, Buffer.from(glue)),
    stdlib: add(`${stem}.zip`, readFileSync(`${PUBLISHED}/python_stdlib.zip`)),
  });
  const smallFiles = () => ({
    wasm: add("pyodide.wasm", staged("pyodide.asm.wasm")),
    glue: add("pyodide.js", staged("pyodide.asm.mjs")), // hosts often mistype .mjs
    stdlib: add("stdlib.zip", staged("stdlib.zip")),
  });
  const runtime = {
    launcher: output.asset(
      "pyscript.js",
      await script("src/data/python/launch.js", { plugins: [patcher.plugin] }),
    ),
    small: withSmall ? await interpreter("interpreter.js", smallFiles(), true) : published,
    published,
    wheel: `assets/${wheel.name}`,
  };
  patcher.finish();
  return runtime;
}

/** @param {Output} output @param {string} stage */
async function stockRuntime(output, stage) {
  /** @param {string} path */
  const filter = (path) => !/\.(map|ts|md|html)$/.test(path);
  cpSync(PUBLISHED, join(output.folder, "assets/pyodide"), { recursive: true, filter });
  const core = "node_modules/@pyscript/core/dist";
  cpSync(core, join(output.folder, "assets/core"), { recursive: true, filter });
  const launcher = await script("src/data/python/launch.js", {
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

/** @satisfies {Record<string, (output: Output, stage: string) => unknown>} */
export const RUNTIMES = {
  small: (output, stage) => patchedRuntime(output, stage, true),
  published: (output, stage) => patchedRuntime(output, stage, false),
  stock: stockRuntime,
};
