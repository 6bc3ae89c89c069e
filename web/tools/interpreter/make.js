// Writes the small interpreter beside FOLDER/stdlib.zip, and stops the build unless it answers as
// the published one does.
//   node tools/interpreter/make.js FOLDER
import { deepStrictEqual } from "node:assert";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transform } from "esbuild";
import { digest } from "../output.js";
import { Patcher } from "../patches/patcher.js";
import { GLUE, SCRIPTS } from "../patches/table.js";
import { CHECKED } from "./libraries.js";
import { shrink } from "./shrink.js";
import { PUBLISHED, startPython } from "./start.js";

const [folder = ""] = process.argv.slice(2);

/** @param {string} interpreter */
async function answersOf(interpreter) {
  const python = await startPython(interpreter, join(folder, "stdlib.zip"));
  python.runPython(readFileSync(new URL("check.py", import.meta.url), "utf8"));
  return JSON.parse(python.runPython("answers()"));
}

try {
  const wasm = readFileSync(`${PUBLISHED}/pyodide.asm.wasm`);
  if (digest(wasm) !== CHECKED)
    throw new Error(
      `Pyodide's wasm is now ${digest(wasm)}. See "A new Pyodide" in docs/loading.md.`,
    );
  const small = shrink({
    wasm,
    glue: new Patcher(SCRIPTS).apply(GLUE, readFileSync(`node_modules/${GLUE}`, "utf8")),
    loader: readFileSync(`${PUBLISHED}/pyodide.mjs`, "utf8"),
  });
  const { code } = await transform(small.glue, { minify: true, target: "es2022" });
  writeFileSync(join(folder, "pyodide.asm.wasm"), small.wasm);
  writeFileSync(join(folder, "pyodide.asm.mjs"), code);
  deepStrictEqual(await answersOf(folder), await answersOf(PUBLISHED));
} catch (error) {
  console.error(`The small interpreter could not be made. ${error}`);
  process.exit(1);
}
