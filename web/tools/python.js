// Compiles Python to bytecode with the page's own interpreter, so that the page need not.
//   node tools/python.js stdlib FOLDER    the modules of stdlib.txt
//   node tools/python.js wheels STAGE     the sources in STAGE/parts, in place, on the small interpreter
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { PUBLISHED, startPython } from "./interpreter/start.js";
import { Patcher } from "./patches/patcher.js";
import { MODULES } from "./patches/table.js";

const [task, folder = ""] = process.argv.slice(2);
try {
  mkdirSync(folder, { recursive: true });
  const python = await (task === "wheels"
    ? startPython(folder, join(folder, "stdlib.zip"))
    : startPython(PUBLISHED, join(PUBLISHED, "python_stdlib.zip")));
  python.mountNodeFS("/out", folder);
  python.mountNodeFS("/tools", join(process.cwd(), "tools"));
  const precompile = python.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path.insert(0, "/tools")
import precompile
precompile
`);
  if (task === "wheels") precompile.wheels();
  else {
    const patcher = new Patcher(MODULES);
    precompile.stdlib(patcher.apply.bind(patcher));
    patcher.finish();
  }
} catch (error) {
  console.error(String(error));
  process.exit(1);
}
