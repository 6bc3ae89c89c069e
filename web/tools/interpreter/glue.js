// Pyodide's JavaScript, without what only other wasm libraries would call: OpenGL, SDL and so on.
import { parse } from "acorn";

/**
 * @typedef {object} Piece a statement, or one part of a long one
 * @property {string} text
 * @property {string} [name] it stays only if something else that stays mentions this
 * @property {string} [exported] the wasm's export that it reads
 * @property {string} [imported] the wasm's import that it provides
 */

export const REMOVED = "removed";

/** Making the value does nothing else. @param {any} node @returns {boolean} */
function isInert(node) {
  if (!node || /Function|Class|Literal|Identifier/.test(node.type)) return true;
  if (node.type === "UnaryExpression") return isInert(node.argument);
  if (node.type === "ArrayExpression") return node.elements.every(isInert);
  const values = node.properties?.map((/** @type {any} */ { value }) => value);
  return node.type === "ObjectExpression" && values.every(isInert);
}

/** @param {string} source @param {any} node @returns {Piece[]} */
function piecesOf(source, node) {
  /** @param {any} part */
  const of = (part) => source.slice(part.start, part.end);
  const text = of(node);
  if (/^(assignWasmExports|applySignatureConversions)$/.test(node.id?.name)) {
    const inner = node.body.body.map(of).map((/** @type {string} */ text) => {
      const [, exported] = text.match(/wasmExports\["([^"]+)"\]/) ?? [];
      const [name] = text.match(/^[\w$]+(?==)/) ?? [];
      return exported ? { text: `${text};`, exported, name: name ?? "" } : { text: `${text};` };
    });
    return [{ text: source.slice(node.start, node.body.start + 1) }, ...inner, { text: "}" }];
  }
  if (node.type === "FunctionDeclaration") return [{ text, name: node.id.name }];
  if (text.startsWith("var wasmImports={")) {
    const entries = node.declarations[0].init.properties.map((/** @type {any} */ entry) => ({
      text: `${of(entry)},`,
      imported: entry.key.name ?? entry.key.value,
    }));
    const trap = `()=>{Module.onRemoved?.();throw new Error("removed code was reached")}`;
    const end = `${REMOVED}:Object.assign(${trap},{sig:"v"})};`;
    return [{ text: "var wasmImports={" }, ...entries, { text: end }];
  }
  if (node.type === "VariableDeclaration")
    return node.declarations.map((/** @type {any} */ one) => ({
      text: `${node.kind} ${of(one)};`,
      name: isInert(one.init) ? one.id.name : undefined,
    }));
  const [, offered, marked] =
    text.match(/^Module\["([\w$]+)"\]=[\w$]+;?$|^([\w$]+)\.(?:sig|stub|isAsync)=/) ?? [];
  return [{ text: `${text};`, name: offered ?? marked }];
}

/** Words, in code and strings alike, since `Module["x"]` reaches `x` too. @param {string} text */
const wordsOf = (text) => text.match(/[A-Za-z_$][\w$]*/g) ?? [];

export class Glue {
  /** @param {string} source @param {string} loader Pyodide's other script, which uses this one */
  constructor(source, loader) {
    const tree = /** @type {any} */ (
      parse(source, { ecmaVersion: "latest", sourceType: "module" })
    );
    const { body } = tree.body.find((/** @type {any} */ { type }) => /^Function/.test(type));
    this.loader = loader;
    /** @type {Piece[]} */
    this.pieces = [
      { text: source.slice(0, body.start + 1) },
      ...body.body.flatMap((/** @type {any} */ node) => piecesOf(source, node)),
      { text: source.slice(body.end - 1) },
    ];
  }

  /**
   * The script for a wasm with these imports, and the names that it may ask the wasm for.
   * @param {Set<string>} imports
   */
  serving(imports) {
    const words = new Set(wordsOf(this.loader));
    const named = new Set(["main", "__main_argc_argv"]);
    /** @param {Piece} piece */
    const isWanted = ({ name, exported = "", imported }) =>
      imported
        ? imports.has(imported)
        : name === undefined || words.has(name) || named.has(exported);
    /** @type {Set<Piece>} */
    const kept = new Set();
    for (let size = -1; size < kept.size; ) {
      size = kept.size;
      for (const piece of this.pieces.filter((piece) => !kept.has(piece) && isWanted(piece))) {
        kept.add(piece);
        for (const word of wordsOf(piece.text)) words.add(word);
        for (const [, name = ""] of piece.text.matchAll(/wasmExports(?:\["|\.)([\w$]+)/g))
          named.add(name);
      }
    }
    const text = this.pieces.map((piece) => (kept.has(piece) ? piece.text : "")).join("");
    return { text, named };
  }
}
