// A module's initial memory, cut at every address that anything refers to.
import { ExternalKind } from "./read.js";

export class Pieces {
  /** @param {import("./read.js").Module} module */
  constructor({ memory, functions, globals, exports }) {
    this.memory = memory;
    this.variables = exports
      .filter(({ kind }) => kind === ExternalKind.Global)
      .map(({ name, index }) => ({ name, address: globals[index] ?? 0 }));
    // The linker writes merged strings, then constants without pointers, ending in C++'s type names.
    this.start = memory.findIndex(Boolean);
    this.textsEnd = memory.indexOf("\0\0", this.start);
    const typeNames = this.variables.filter(({ name }) => name.startsWith("_ZTS"));
    this.pointersStart = Math.max(...typeNames.map(({ address }) => address)) & ~3;
    this.numbers = functions.map(({ constants, globals: used }) => [
      ...constants,
      ...[...used].map((index) => globals[index] ?? 0),
    ]);
    const all = new Set([...this.numbers.flat(), ...globals, ...this.#words(0, memory.length)]);
    this.starts = [...all].filter((at) => at >= this.start && at < memory.length);
    this.starts.sort((a, b) => a - b);
    this.ends = new Map(this.starts.map((at, n) => [at, this.starts[n + 1] ?? memory.length]));
  }

  /** @param {number} from @param {number} to */
  *#words(from, to) {
    const last = Math.min(to - 1, this.memory.length - 4);
    for (let at = Math.max(from & ~3, this.pointersStart); at <= last; at += 4)
      yield this.memory.readUInt32LE(at);
  }

  /** @param {Iterable<number>} functions */
  numbersIn = (functions) => [...functions].flatMap((index) => this.numbers[index] ?? []);

  /** These, and every number that is found by following them as addresses. @param {number[]} numbers */
  reachedFrom(numbers) {
    const found = new Set(numbers);
    for (const at of found)
      for (const word of this.#words(at, this.ends.get(at) ?? 0)) found.add(word);
    return found;
  }
}
