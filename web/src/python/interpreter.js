// What PyScript imports, in the worker, in place of Pyodide's own loader. It downloads every
// file at once, reports progress, and does not care what types the host gives them.
import { loadPyodide as loadStock, version } from "pyodide";
import { isMissing } from "../base/missing.js";

export { version };

/** @typedef {{name: string, size: number}} RuntimeFile */

const { files, lock } = RUNTIME;
const total = Object.values(files).reduce((sum, file) => sum + file.size, 0);
const unfinished = new Set(Object.values(files).map((file) => file.name));
const realFetch = fetch;
let received = 0;

/** @param {RuntimeFile} file */
const urlOf = (file) => new URL(file.name, import.meta.url).href;

/** @param {number} bytes */
function report(bytes) {
  received += bytes;
  postMessage({ progress: received / total, file: [...unfinished][0] });
}

/** @param {import("../base/types.js").Message} failure @returns {Promise<never>} */
function fail(failure) {
  postMessage({ failure });
  return new Promise(() => {}); // the page ends this worker
}

/** @param {RuntimeFile} file */
async function stream(file) {
  const failed = () => fail({ key: "error.download", file: file.name });
  const response = await realFetch(urlOf(file)).catch(failed);
  const reader = !isMissing(response) && response.body ? response.body.getReader() : await failed();
  let length = 0;
  return new ReadableStream({
    async start(controller) {
      for (;;) {
        const { value } = await reader.read().catch(failed);
        if (!value) break;
        length += value.length;
        controller.enqueue(value);
        report(value.length);
      }
      if (length !== file.size) await failed();
      unfinished.delete(file.name);
      report(0);
      controller.close();
    },
  });
}

async function importGlue() {
  const file = files.glue.name;
  try {
    const glue = await import(urlOf(files.glue));
    unfinished.delete(file);
    report(files.glue.size);
    return glue.default;
  } catch (error) {
    if (error instanceof SyntaxError) return fail({ key: "error.too_old" });
    const response = await realFetch(urlOf(files.glue)).catch(() => null);
    const type = response?.headers.get("content-type") ?? "";
    const mistyped = response && !isMissing(response) && !type.includes("javascript");
    return fail({ key: mistyped ? "error.mistyped" : "error.download", file, type });
  }
}

const wasm = stream(files.wasm);
const stdlib = stream(files.stdlib);
const wheel = stream(files.wheel).then((body) => new Response(body).arrayBuffer());
const glue = importGlue();

globalThis.fetch = async (url, options) => {
  if (String(url).endsWith("pyodide.asm.wasm")) {
    return new Response(await wasm, { headers: { "content-type": "application/wasm" } });
  }
  return String(url) === urlOf(files.stdlib) ? new Response(await stdlib) : realFetch(url, options);
};

// Pyodide only logs a failure to compile, and then waits for ever.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (source, imports) =>
  instantiate(source, imports).catch((error) =>
    error instanceof WebAssembly.CompileError
      ? fail({ key: "error.too_old" })
      : fail({ key: "error.unexpected", text: String(error) }),
  );

// PyScript opens a package cache that we do not use, and stops if storage is blocked.
/** @param {unknown} result */
function succeeding(result) {
  /** @type {{onsuccess?: (event: unknown) => void}} */
  const request = {};
  queueMicrotask(() => request.onsuccess?.({ target: { result } }));
  return request;
}
const noEntries = { objectStore: () => ({ getAllKeys: () => succeeding([]) }) };
Object.defineProperty(globalThis, "indexedDB", {
  value: { open: () => succeeding({ transaction: () => noEntries, close() {} }) },
});

/** @param {Parameters<typeof loadStock>[0]} options */
export async function loadPyodide(options) {
  const python = await loadStock({
    ...options,
    stdLibURL: urlOf(files.stdlib),
    lockFileContents: lock,
    packageBaseUrl: options?.indexURL,
    // Waiting here, not before, lets the wasm compile while the glue is still arriving.
    createPyodideModule: async (settings) => (await glue)(settings),
  });
  python.FS.writeFile("/game.whl", new Uint8Array(await wheel));
  Object.assign(globalThis, { python }); // for the console and the memory benchmark
  return python;
}
