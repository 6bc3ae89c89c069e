// Makes the small interpreter from the published one.
import { unusedData } from "./data.js";
import { classify } from "./functions.js";
import { Glue } from "./glue.js";
import { Pieces } from "./memory.js";
import { ExternalKind, readModule } from "./read.js";
import { writeModule } from "./write.js";

/** @param {import("./read.js").Module} module @param {Set<number>} live */
function importsOf({ imports, functions }, live) {
  const globals = new Set([...live].flatMap((index) => [...(functions[index]?.globals ?? [])]));
  const used = imports.filter(({ kind, index }) =>
    (kind === ExternalKind.Function ? live : globals).has(index),
  );
  return new Set(used.map(({ name }) => name));
}

/** @param {{wasm: Uint8Array, glue: string, loader: string}} published */
export function shrink({ wasm, glue, loader }) {
  const module = readModule(wasm);
  const pieces = new Pieces(module);
  const functions = classify(module, pieces);
  const script = new Glue(glue, loader);
  // Each calls the other, so both grow from nothing until neither wants more.
  for (let imports = new Set(); ; ) {
    const { text, named } = script.serving(imports);
    const live = functions.live(named);
    const needed = importsOf(module, live);
    if (needed.size === imports.size) {
      const unused = unusedData(pieces, { live, removed: functions.removed(live), named });
      return { wasm: writeModule(module, { live, imports, named, unused }), glue: text };
    }
    imports = needed;
  }
}
