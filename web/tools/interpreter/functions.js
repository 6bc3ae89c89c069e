// Which functions can still run, once the libraries are taken out.
import { CHARACTER_NAME, LIBRARIES, STARTS_ITSELF } from "./libraries.js";

/** @import {Pieces} from "./memory.js" */
/** @import {Module} from "./read.js" */

const TINY = 16; // bytes. Equal functions are merged, so one this small may bear anyone's name.
const REACH = 64; // functions
const NEAR = 24; // pointers, between two that one library took

/**
 * The linker keeps each library's functions together, so a function belongs with the last
 * exported one before it.
 * @param {Module} module
 * @returns {(string | undefined)[]} the library of each, if it is one that goes
 */
function librariesOf({ functions }) {
  /** @type {string | undefined} */
  let library;
  const found = functions.map(({ names, bytes, calls }) => {
    const own = LIBRARIES.find(({ exports }) => names.every((name) => exports.test(name)));
    if (bytes.length <= TINY && !calls.size) return undefined;
    if (names.length) library = own?.name;
    return library;
  });
  const missing = LIBRARIES.find(({ name }) => !found.includes(name));
  if (missing)
    throw new Error(`${missing.name} was not found. See tools/interpreter/libraries.js.`);
  return found;
}

/**
 * Pointers are numbered in the linker's order too. One that stands apart from the rest of its
 * library's, or a second one to a function that needs nothing of the library, may have been taken
 * by other code, whose own copy of the function was merged away.
 * @param {Module} module @param {(string | undefined)[]} libraries
 */
function pointedAt({ table, functions }, libraries) {
  /** @type {Map<number, number>} */
  const copies = new Map();
  for (const index of table) copies.set(index, (copies.get(index) ?? 0) + 1);
  return table.filter((index, slot) => {
    const around = table.slice(Math.max(0, slot - NEAR), slot + NEAR);
    const fellows = around.filter((other) => libraries[other] === libraries[index]).length;
    const isGeneral = ![...(functions[index]?.calls ?? [])].some((callee) => libraries[callee]);
    if (!libraries[index] || libraries[index] === STARTS_ITSELF) return true;
    return fellows < 4 || (copies.get(index) !== 1 && isGeneral);
  });
}

/**
 * The object file after a library may begin with functions that it does not export. So near each
 * library's end, a function stays if its pointer is among the numbers that the next ones lead to.
 * @param {Module} module @param {(string | undefined)[]} libraries @param {Pieces} pieces
 */
function neighbours({ table }, libraries, pieces) {
  return libraries.flatMap((library, index) => {
    if (!library || libraries.slice(index + 1, index + 4).some(Boolean)) return [];
    const next = Array.from({ length: REACH }, (_, n) => index + 1 + n).filter(
      (n) => !libraries[n],
    );
    const numbers = pieces.reachedFrom(pieces.numbersIn(next));
    return table.filter((one, slot) => one > index - REACH && one <= index && numbers.has(slot));
  });
}

/** @param {Module} module @param {(string | undefined)[]} libraries */
function entrances({ functions, memory }, libraries) {
  const texts = ["%X", "\0"].map((end) => memory.indexOf(CHARACTER_NAME + end));
  const found = functions.flatMap(({ names, constants }, index) => {
    const opens = libraries[index] && names.some((name) => name.startsWith("PyInit_"));
    return opens || texts.some((text) => constants.has(text)) ? [index] : [];
  });
  return new Set(found);
}

/** @param {Module} module @param {Pieces} pieces */
export function classify(module, pieces) {
  const libraries = librariesOf(module);
  const pointed = [...pointedAt(module, libraries), ...neighbours(module, libraries, pieces)];
  const shut = entrances(module, libraries);
  /** @param {number[]} roots @param {Set<number>} barred */
  function calledFrom(roots, barred) {
    const found = new Set(roots.filter((index) => !barred.has(index)));
    for (const index of found)
      for (const callee of module.functions[index]?.calls ?? [])
        if (!barred.has(callee)) found.add(callee);
    return found;
  }
  return {
    /**
     * What the JavaScript names, what a pointer outside the libraries leads to, and all that those
     * call. No trial run has a say in it.
     * @param {Set<string>} named
     */
    live(named) {
      const exported = module.functions.flatMap(({ names }, index) =>
        names.some((name) => named.has(name)) ? [index] : [],
      );
      return calledFrom([...exported, ...pointed], shut);
    },
    /** The libraries, and what only they call. @param {Set<number>} live */
    removed: (live) =>
      calledFrom(
        [...shut, ...libraries.flatMap((library, index) => (library ? [index] : []))],
        live,
      ),
  };
}
