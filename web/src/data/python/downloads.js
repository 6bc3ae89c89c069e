// In the worker: downloads the runtime's files side by side, and tells the page how it is going.
import { isMissing } from "../../base/missing.js";

/** @typedef {{name: string, size: number}} RuntimeFile */

const { files } = RUNTIME;
const total = Object.values(files).reduce((sum, file) => sum + file.size, 0);
const unfinished = new Set(Object.values(files).map((file) => file.name));
let received = 0;

/** @param {{name: string}} file */
export const urlOf = (file) => new URL(file.name, import.meta.url).href;

/** @param {number} bytes */
function report(bytes) {
  received += bytes;
  postMessage({ progress: received / total, file: [...unfinished][0] });
}

/** @param {import("../../base/types.js").Message} failure @returns {Promise<never>} */
export function fail(failure) {
  postMessage({ failure });
  return new Promise(() => {}); // the page ends this worker
}

/** @param {RuntimeFile} file */
async function stream(file) {
  const failed = () => fail({ key: "error.download", file: file.name });
  const response = await fetch(urlOf(file)).catch(failed);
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
    const response = await fetch(urlOf(files.glue)).catch(() => null);
    const type = response?.headers.get("content-type") ?? "";
    const mistyped = response && !isMissing(response) && !type.includes("javascript");
    return fail({ key: mistyped ? "error.mistyped" : "error.download", file, type });
  }
}

export const downloads = {
  wasm: stream(files.wasm),
  stdlib: stream(files.stdlib),
  wheel: stream(files.wheel).then((body) => new Response(body).arrayBuffer()),
  glue: importGlue(),
};
