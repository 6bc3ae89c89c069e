// Writes a module again with less in it. Every function and address keeps its number, so the code
// that stays is the published code, byte for byte.
import { REMOVED } from "./glue.js";
import { ExternalKind, SectionCode } from "./read.js";

/** @import {Entry, Module} from "./read.js" */

const GAP = 2048; // zeros, from which a new segment is better than writing them out

/** In LEB128, as an `i32.const` also reads it. @param {number} value @returns {number[]} */
const digits = (value) => (value < 64 ? [value] : [(value & 127) | 128, ...digits(value >> 7)]);

/** @param {Uint8Array} bytes */
const sized = (bytes) => Buffer.concat([Uint8Array.from(digits(bytes.length)), bytes]);

/** @param {Uint8Array[]} entries */
const listOf = (entries) => Buffer.concat([Uint8Array.from(digits(entries.length)), ...entries]);

/** @param {Buffer} memory */
function segmentsOf(memory) {
  const segments = [];
  for (let at = memory.findIndex(Boolean); at < memory.length; ) {
    const gap = memory.indexOf(Buffer.alloc(GAP), at);
    const end = gap < 0 ? memory.length : gap;
    const place = Uint8Array.of(0, 0x41, ...digits(at), 0x0b);
    segments.push(Buffer.concat([place, sized(memory.subarray(at, end))]));
    for (at = end; memory[at] === 0; ) at++;
  }
  return segments;
}

/** @param {Module["imports"][number]} entry */
function renamed({ module, name, bytes }) {
  const type = bytes.subarray(module.length + name.length + 2);
  return Buffer.concat([sized(Buffer.from(module)), sized(Buffer.from(REMOVED)), type]);
}

/**
 * @param {Module} module
 * @param {{live: Set<number>, imports: Set<string>, named: Set<string>, unused: [number, number][]}} kept
 */
export function writeModule(module, { live, imports, named, unused }) {
  const alarm = module.imports.find(
    ({ name, funcTypeIndex = -1 }) => !imports.has(name) && module.types[funcTypeIndex],
  );
  if (!alarm) throw new Error("The wasm has no spare import, with which to report removed code.");
  // No locals; `call`, `unreachable`, `end`.
  const trap = sized(Uint8Array.of(0, 0x10, ...digits(alarm.index), 0x00, 0x0b));
  const memory = Buffer.from(module.memory);
  for (const [start, end] of unused) memory.fill(0, start, end);
  const segments = segmentsOf(memory);
  /** @param {Entry} entry */
  const isOffered = ({ kind, name }) =>
    named.has(name) || (kind !== ExternalKind.Function && kind !== ExternalKind.Global);
  const contents = new Map([
    [
      SectionCode.Import,
      listOf(module.imports.map((one) => (imports.has(one.name) ? one.bytes : renamed(one)))),
    ],
    [SectionCode.Export, listOf(module.exports.filter(isOffered).map(({ bytes }) => bytes))],
    [
      SectionCode.Code,
      listOf(
        module.functions.flatMap(({ bytes }, n) =>
          bytes.length ? [live.has(n) ? bytes : trap] : [],
        ),
      ),
    ],
    [SectionCode.DataCount, Buffer.from(digits(segments.length))],
    [SectionCode.Data, listOf(segments)],
  ]);
  const sections = module.sections.map(({ id, bytes }) => {
    const changed = contents.get(id);
    return changed ? Buffer.concat([Uint8Array.of(id), sized(changed)]) : bytes;
  });
  return Buffer.concat([module.header, ...sections]);
}
