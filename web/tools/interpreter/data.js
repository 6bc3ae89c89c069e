// The tables and texts that only removed code refers to. Zeroed data cannot trap, so any number
// that might be an address counts as one.

/** @typedef {[start: number, end: number]} Stretch */

// A number in removed code may look like an address inside a kept table. The only kept ones this
// long are Unicode's and the frozen modules, and the build's check reads those from end to end.
const LONG = 40_000;
const MARGIN = 256; // left at a stretch's end, since code may address the next table from before it

/**
 * Each runs from a piece that only removed code refers to, up to the next that kept code does.
 * @param {number[]} starts @param {Set<number>} removed @param {Set<number>} kept
 */
function longStretches(starts, removed, kept) {
  /** @type {Stretch[]} */
  const found = [];
  let from = 0;
  for (const at of starts) {
    if (kept.has(at) && from && at - from >= LONG) found.push([from, at - MARGIN]);
    from = kept.has(at) ? 0 : from || (removed.has(at) ? at : 0);
  }
  return found;
}

/** The linker lets a string be the end of another, so each is judged whole.
 * @param {Buffer} memory @param {Stretch} texts @param {Set<number>} removed @param {Set<number>} kept
 */
function unusedTexts(memory, [start, last], removed, kept) {
  /** @type {Stretch[]} */
  const found = [];
  for (let at = start, end = 0; at < last; at = end + 1) {
    end = memory.indexOf(0, at);
    const addresses = Array.from({ length: end - at + 2 }, (_, n) => at - 1 + n);
    if (removed.has(at) && !addresses.some((one) => kept.has(one))) found.push([at, end]);
  }
  return found;
}

/**
 * @param {import("./memory.js").Pieces} pieces
 * @param {{live: Set<number>, removed: Set<number>, named: Set<string>}} code functions, and exports
 * @returns {Stretch[]}
 */
export function unusedData(pieces, { live, removed, named }) {
  const variables = pieces.variables.filter(({ name }) => named.has(name));
  const roots = [...pieces.numbersIn(live), ...variables.map(({ address }) => address)];
  const theirs = pieces.reachedFrom(pieces.numbersIn(removed));
  const tables = pieces.starts.filter((at) => at > pieces.textsEnd);
  const long = longStretches(tables, theirs, pieces.reachedFrom(roots));
  const mentioned = pieces.reachedFrom([...roots, ...tables]);
  return [
    ...unusedTexts(pieces.memory, [pieces.start, pieces.textsEnd], theirs, mentioned),
    ...long,
  ];
}
