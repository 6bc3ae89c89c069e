// Applies the table's patches, and stops the build at one that no longer fits.
import { readFileSync } from "node:fs";
import { digest } from "../output.js";

/** @import {Change, Patch} from "./table.js" */

/** @param {Patch} patch @param {Change} change @param {string} fault */
const misfit = ({ name }, { file }, fault) =>
  new Error(
    `The patch "${name}" no longer applies: ${file} ${fault}. See web/tools/patches/table.js.`,
  );

/** @param {string} text @param {Patch} patch @param {Change} change */
function changed(text, patch, change) {
  const { expect, put } = change;
  if (typeof expect === "string") {
    if (digest(text) === expect) return put ?? text;
    throw misfit(patch, change, `has changed, and its digest is now ${digest(text)}`);
  }
  const count = text.match(new RegExp(expect, "g"))?.length ?? 0;
  if (count !== 1) throw misfit(patch, change, `has ${expect} ${count} times, not once`);
  return text.replace(expect, put ?? "$&");
}

export class Patcher {
  /** @type {Set<Change>} */
  #applied = new Set();
  #all;

  /** @param {Patch[]} patches */
  constructor(patches) {
    this.#all = patches.flatMap((patch) => patch.changes.map((change) => ({ patch, change })));
  }

  /** @param {string} file */
  #changesTo = (file) => this.#all.filter(({ change }) => change.file === file);

  /** @param {string} file @param {string} text */
  apply(file, text) {
    return this.#changesTo(file).reduce((result, { patch, change }) => {
      this.#applied.add(change);
      return changed(result, patch, change);
    }, text);
  }

  /** @type {import("esbuild").Plugin} */
  plugin = {
    name: "patches",
    setup: (build) =>
      build.onLoad({ filter: /node_modules/ }, ({ path }) => {
        const file = path.replaceAll("\\", "/").replace(/.*node_modules\//, "");
        if (!this.#changesTo(file).length) return;
        return { contents: this.apply(file, readFileSync(path, "utf8")) };
      }),
  };

  /** Call once every file has been read. */
  finish() {
    const left = this.#all.find(({ change }) => !this.#applied.has(change));
    if (left) throw misfit(left.patch, left.change, "is not part of the build");
  }
}
