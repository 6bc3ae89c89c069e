// Answers Pyodide's and PyScript's requests from the downloads that are already under way.
import { downloads, urlOf } from "../../src/data/python/downloads.js";

const { files } = RUNTIME;
const early = new Map(
  /** @type {[string, Promise<BodyInit>][]} */ ([
    [urlOf({ name: "pyodide.asm.wasm" }), downloads.wasm], // Pyodide has no option for this name
    [urlOf(files.stdlib), downloads.stdlib],
    [urlOf(files.wheel), downloads.wheel],
  ]),
);
const realFetch = fetch;

globalThis.fetch = async (url, options) => {
  const body = early.get(String(url));
  if (!body) return realFetch(url, options);
  // Only the wasm's type is read, and hosts often get it wrong.
  return new Response(await body, { headers: { "content-type": "application/wasm" } });
};
