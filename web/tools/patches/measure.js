// Prints what each patch saves, by leaving it out.
//   node tools/patches/measure.js
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";
import { Output } from "../output.js";
import { patchedRuntime } from "../runtime.js";
import { Patcher } from "./patcher.js";
import { MODULES, SCRIPTS } from "./table.js";

/** @import {Patch} from "./table.js" */

const stage = mkdtempSync(join(tmpdir(), "patches-"));
/** @param {Uint8Array} data */
const gzipped = (data) => gzipSync(data, { level: 9 }).length / 1000;

/** @param {Patch[]} patches */
async function scriptSize(patches) {
  const output = new Output(stage);
  const { launcher, small } = await patchedRuntime(output, stage, true, patches);
  return gzipped(output.read(launcher)) + gzipped(output.read(small.loader));
}

for (const name of ["stdlib.zip", "game.whl", "pyodide.asm.wasm", "pyodide.asm.mjs"])
  writeFileSync(join(stage, name), "");
const size = await scriptSize(SCRIPTS);
for (const patch of SCRIPTS) {
  const saving = await scriptSize(SCRIPTS.filter((other) => other !== patch)).then(
    (without) => `${(without - size).toFixed(1)} kB`,
    () => "the build fails without it",
  );
  console.log(`${patch.name}: ${saving}`);
}

const compiler = await loadPyodide();
compiler.mountNodeFS("/out", stage);
compiler.runPython(readFileSync(new URL("measure.py", import.meta.url), "utf8"));

/**
 * The size of a library of just what Pyodide imports at its start.
 * @param {Patch[]} patches @param {string} name
 */
async function library(patches, name) {
  const patcher = new Patcher(patches);
  const stdLibURL = join(stage, `${name}.zip`);
  compiler.globals.get("sources")(`/out/${name}.zip`, patcher.apply.bind(patcher));
  const python = await loadPyodide({ stdLibURL });
  const files = python.runPython(
    "import sys; ' '.join(str(getattr(m, '__file__', '')) for m in sys.modules.values())",
  );
  compiler.globals.get("compile_only")(`/out/${name}.zip`, files);
  return gzipped(readFileSync(stdLibURL));
}

const trimmed = await library(MODULES, "all");
for (const patch of MODULES) {
  const rest = MODULES.filter((other) => other !== patch);
  const saving = await library(rest, patch.name).then(
    (without) => `${(without - trimmed).toFixed(1)} kB`,
    () => "Python does not start without it",
  );
  console.log(`${patch.name}: ${saving}`);
}
rmSync(stage, { recursive: true });
