// Tells the page when the wasm cannot be compiled or started.
import { fail } from "../../src/data/python/downloads.js";

const instantiate = WebAssembly.instantiateStreaming;

WebAssembly.instantiateStreaming = (source, imports) =>
  instantiate(source, imports).catch((error) =>
    error instanceof WebAssembly.CompileError
      ? fail({ key: "error.too_old" })
      : fail({ key: "error.unexpected", text: String(error) }),
  );
