// What a wasm module holds, and what each of its functions refers to.
import wasm from "wasmparser";

const { BinaryReader, BinaryReaderState: State, OperatorCode } = wasm;
export const { ExternalKind, SectionCode } = wasm;

/**
 * @typedef {object} Func
 * @property {string[]} names that it is exported under
 * @property {Uint8Array} bytes its entry in the code section; none for an import
 * @property {Set<number>} calls
 * @property {Set<number>} constants any of which may be an address
 * @property {Set<number>} globals
 *
 * @typedef {{name: string, kind: number, index: number, bytes: Uint8Array}} Entry
 * @typedef {ReturnType<typeof readModule>} Module
 */

/** @param {Uint8Array} bytes */
const text = (bytes) => new TextDecoder().decode(bytes);

/** @returns {Func} */
const blank = () => ({
  names: [],
  bytes: new Uint8Array(),
  calls: new Set(),
  constants: new Set(),
  globals: new Set(),
});

/** @param {Func} func @param {import("wasmparser").IOperatorInformation} operator */
function note(func, { code, funcIndex, globalIndex, literal, memoryAddress }) {
  if (funcIndex !== undefined) func.calls.add(funcIndex);
  if (globalIndex !== undefined) func.globals.add(globalIndex);
  if (code === OperatorCode.i32_const) func.constants.add(Number(literal));
  if (memoryAddress) func.constants.add(memoryAddress.offset);
}

/** @param {{at: number, data: Uint8Array}[]} segments */
function memoryOf(segments) {
  const memory = Buffer.alloc(Math.max(...segments.map(({ at, data }) => at + data.length)) + 4);
  for (const { at, data } of segments) memory.set(data, at);
  return memory;
}

/** @param {Uint8Array} file */
export function readModule(file) {
  const parts = {
    sections: /** @type {{id: number, bytes: Uint8Array}[]} */ ([]),
    imports: /** @type {(Entry & {module: string, funcTypeIndex?: number})[]} */ ([]),
    exports: /** @type {Entry[]} */ ([]),
    /** Whether each takes no arguments. */
    types: /** @type {boolean[]} */ ([]),
    functions: /** @type {Func[]} */ ([]),
    /** The value that each starts with. */
    globals: /** @type {number[]} */ ([]),
    /** The function behind each function pointer. Pointer 0 is null. */
    table: [-1],
  };
  const { sections, types, imports, exports, functions, globals, table } = parts;
  /** @type {{at: number, data: Uint8Array}[]} */
  const segments = [];
  const reader = new BinaryReader();
  reader.setData(new Uint8Array(file).buffer, 0, file.length);
  let [func, value, section, body] = [blank(), 0, { id: 0, start: 0 }, 0];
  for (let start = 0, before = 0; reader.read(); start = reader.position) {
    const [state, found] = [reader.state, /** @type {any} */ (reader.result)];
    const since = (from = start) => file.subarray(from, reader.position);
    // A section's first entry is read together with the number of entries.
    if (before === State.BEGIN_SECTION) start += 1 + since().findIndex((byte) => byte < 128);
    before = state;
    if (state === State.CODE_OPERATOR) note(func, found);
    else if (state === State.BEGIN_FUNCTION_BODY) [func, body] = [blank(), start];
    else if (state === State.END_FUNCTION_BODY) functions.push({ ...func, bytes: since(body) });
    else if (state === State.BEGIN_SECTION) section = { id: found.id, start };
    else if (state === State.END_SECTION)
      sections.push({ ...section, bytes: since(section.start) });
    else if (state === State.TYPE_SECTION_ENTRY) types.push(found.params?.length === 0);
    else if (state === State.END_GLOBAL_SECTION_ENTRY) globals.push(value);
    else if (state === State.DATA_SECTION_ENTRY_BODY) segments.push({ at: value, ...found });
    else if (state === State.EXPORT_SECTION_ENTRY)
      exports.push({ ...found, name: text(found.field), bytes: since() });
    else if (state === State.IMPORT_SECTION_ENTRY) {
      const count =
        found.kind === ExternalKind.Function ? functions.push(blank()) : globals.push(0);
      const names = { module: text(found.module), name: text(found.field) };
      imports.push({ ...found, ...names, index: count - 1, bytes: since() });
    } else if ([State.INIT_EXPRESSION_OPERATOR, State.OFFSET_EXPRESSION_OPERATOR].includes(state)) {
      if (found.funcIndex !== undefined) table.push(found.funcIndex);
      value = found.literal ?? value;
    }
  }
  for (const { kind, index, name } of exports)
    if (kind === ExternalKind.Function) functions[index]?.names.push(name);
  return { ...parts, header: file.subarray(0, 8), memory: memoryOf(segments) };
}
