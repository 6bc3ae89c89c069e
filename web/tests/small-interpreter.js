// Runs tests/interpreter/inside.py on the small interpreter.
//   node tests/small-interpreter.js INTERPRETER PACKAGES PYTEST_ARGUMENT...
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { PUBLISHED, startPython } from "../tools/interpreter/start.js";

const [interpreter, packages, ...rest] = process.argv.slice(2);
const python = await startPython(interpreter, join(interpreter, "stdlib.zip"));
python.mountNodeFS("/project", resolve(".."));
python.mountNodeFS("/packages", packages);
python.FS.writeFile("/published.zip", readFileSync(`${PUBLISHED}/python_stdlib.zip`));
python.runPython(readFileSync("../tests/interpreter/inside.py", "utf8"));
process.exit(python.globals.get("run")(...rest));
