// Every change that the site makes to PyScript and Pyodide. docs/loading.md has what each saves.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/**
 * @typedef {object} Change
 * @property {string} file in node_modules, or in Pyodide's python_stdlib.zip
 * @property {RegExp | string} expect text that the file has once, or the digest of the whole file
 * @property {string} [put] takes the place of what is expected; without it, that is only checked
 *
 * @typedef {object} Patch
 * @property {string} name
 * @property {string} why
 * @property {Change[]} changes
 */

/** @param {string} name */
const standIn = (name) => readFileSync(new URL(name, import.meta.url), "utf8");

/** Has Pyodide's loader first run a module that replaces a global. @param {string} name */
const importing = (name) => ({
  file: LOADER,
  expect: /^/,
  put: `import ${JSON.stringify(fileURLToPath(new URL(name, import.meta.url)))};`,
});

const CORE = "@pyscript/core/src";
const WORKER = "polyscript/esm/worker/xworker.js";
const LOADER = "pyodide/pyodide.mjs";
export const GLUE = "pyodide/pyodide.asm.mjs";
const BINDINGS = "_pyodide/jsbind.py";
const NOTHING = "export default {}";
// In a worker, which has no maxTouchPoints, an iPad cannot be told from a Mac.
const IN_WEBKIT = String.raw`/^(?!.*Chrome\/).*AppleWebKit/.test(globalThis.navigator?.userAgent)`;

/** @type {Patch[]} */
export const SCRIPTS = [
  {
    name: "plugins",
    why: "PyScript loads its editor, terminal and other plugins, which the page never shows.",
    changes: [
      { file: `${CORE}/plugins.js`, expect: "dc687d4dc0", put: NOTHING },
      { file: `${CORE}/plugins/codemirror.js`, expect: "394ff2c95b", put: NOTHING },
      { file: `${CORE}/plugins/donkey.js`, expect: "f65fb827db", put: NOTHING },
    ],
  },
  {
    name: "parsers",
    why: "The configuration has no TOML, no archive to unpack and no package to look up.",
    changes: [
      { file: "polyscript/esm/3rd-party/toml.js", expect: "b0fcf40f92", put: NOTHING },
      { file: "polyscript/esm/3rd-party/zip.js", expect: "305c9ca920", put: NOTHING },
      { file: "polyscript/esm/interpreter/pyodide_graph.js", expect: "baac408cd6", put: NOTHING },
    ],
  },
  {
    name: "pyscript-package",
    why: "Each worker would compile and import the `pyscript` package, which ours does not use.",
    changes: [
      {
        file: `${CORE}/stdlib.js`,
        expect: "3c2b06126e",
        put: "export const stdlib = '', optional = ''",
      },
    ],
  },
  {
    name: "storage",
    why: "PyScript opens two databases, whatever `packages_cache` says, and stops if it cannot.",
    changes: [
      { file: `${CORE}/fs.js`, expect: /new IDBMap\(NAMESPACE\)/, put: "new Map()" },
      {
        file: WORKER,
        expect: /new \w+\(`\$\{\w+\}@\$\{\w+\}`\)/,
        put: "Object.assign(new Map,{sync(){},close(){}})",
      },
    ],
  },
  {
    name: "early-downloads",
    why: "The loaders fetch one file after another, with no progress, and need the wasm's type.",
    changes: [
      importing("fetch.js"),
      { file: LOADER, expect: /location\);return\{response:fetch\(/ },
      { file: LOADER, expect: /\+"pyodide\.asm\.wasm"/ },
      { file: WORKER, expect: /new Proxy\(fetch\(/ },
    ],
  },
  {
    name: "compile-failure",
    why: "Pyodide only logs a failure to compile its wasm, and then waits for ever.",
    changes: [
      importing("instantiate.js"),
      { file: LOADER, expect: /await WebAssembly\.instantiateStreaming\(/ },
      { file: LOADER, expect: /console\.warn\("wasm instantiation failed!"\)/ },
    ],
  },
  {
    name: "snapshot",
    why: "A snapshot expects the objects that Pyodide's event loop holds, and there is none.",
    changes: [{ file: GLUE, expect: /API\.public_api,API,\w+,API,\{\}\]/, put: "API.public_api]" }],
  },
  {
    name: "wasm-gc",
    why: "wasm-gc crashes iOS 18.3 (Pyodide issues 5428 and 5670), so WebKit takes the fallbacks.",
    changes: [
      { file: GLUE, expect: /let trampolineModule;/, put: `if(${IN_WEBKIT})return 0;$&` },
      {
        file: LOADER,
        expect: /try\{let \w+=await WebAssembly\.compile\(/,
        put: `if(${IN_WEBKIT})return;$&`,
      },
    ],
  },
];

/** Pyodide imports these at its start, and through them half of what it loads. @type {Patch[]} */
export const MODULES = [
  {
    name: "event-loop",
    why: "Nothing in the worker awaits.",
    changes: [
      { file: "asyncio/__init__.py", expect: "8148552dae", put: standIn("absent.py") },
      { file: "pyodide/webloop.py", expect: "d087ed156d", put: standIn("webloop.py") },
    ],
  },
  {
    name: "package-loader",
    why: "Our wheels go straight on sys.path.",
    changes: [
      {
        file: "pyodide/_package_loader.py",
        expect: "66bc0d8562",
        put: standIn("package_loader.py"),
      },
    ],
  },
  {
    name: "signatures",
    why: "Pyodide reads signatures for its docstrings, and for one that can be written out.",
    changes: [
      { file: "inspect.py", expect: "dfa331ea13", put: standIn("absent.py") },
      { file: BINDINGS, expect: /no_default = Parameter\.empty/, put: "no_default = object()" },
      {
        file: BINDINGS,
        expect: /func_to_sig_inner\(_default_sig_stencil, None\)/,
        put: `JsFuncSignature(_default_sig_stencil, False, 0, (), (), py2js_default, (), (), (), py2js_default, js2py_default_call_result)`,
      },
      { file: "_pyodide/docstring.py", expect: "c50fd26c0d", put: standIn("docstring.py") },
    ],
  },
  {
    name: "hashes",
    why: "The game uses only SHA-256.",
    changes: [{ file: "hashlib.py", expect: "88fa624821", put: standIn("hashes.py") }],
  },
  {
    name: "colours",
    why: "Tracebacks are never coloured.",
    changes: [{ file: "_colorize.py", expect: "15db41bec8", put: standIn("colorize.py") }],
  },
];
