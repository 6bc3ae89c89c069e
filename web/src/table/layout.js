// Where cards go, given the room there is. All sizes are CSS pixels.

export const TALL = 1.4; // a card's height over its width
const NARROWEST_STRIP = 24.5;
const LIFT = 9; // room above a row for its raised cards
const INDEX_HEIGHT = 0.56; // in card widths
const PAIR_WIDTH = 1.36; // in cards, with the defence's offset and a gap
const PAIR_HEIGHT = 1.76;

/**
 * Each card's place, and the part of it that no later card covers.
 * @param {number} count @param {number} width @param {number} height
 */
export function handLayout(count, width, height) {
  const largest = Math.min((height - LIFT) / TALL, 124, width / 4.2);
  let [rows, size] = [1, largest];
  for (; rows < 4; rows++) {
    const gaps = Math.ceil(count / rows) - 1;
    size = Math.min(largest, (height - LIFT * rows) / (TALL + INDEX_HEIGHT * (rows - 1)));
    // A card may shrink a little to spare the hand another row. Its index needs 0.31 of its width.
    const fitting = Math.min(width - gaps * NARROWEST_STRIP, width / (1 + 0.31 * gaps));
    if (fitting >= 0.72 * size) {
      size = Math.min(size, fitting);
      break;
    }
  }
  const perRow = Math.ceil(count / rows);
  const rise = INDEX_HEIGHT * size + LIFT;
  const top = height - size * TALL - rise * (rows - 1);
  const step = Math.min(size * 0.86, (width - size) / Math.max(1, perRow - 1));
  const places = Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / perRow);
    const inRow = Math.min(perRow, count - row * perRow);
    const column = index % perRow;
    return {
      x: (width - size - step * (inRow - 1)) / 2 + step * column,
      y: top + rise * row,
      width: column === inRow - 1 ? size : step,
      height: row === rows - 1 ? size * TALL : rise,
    };
  });
  return { size, places };
}

/** The grid that shows these pairs largest. @param {number} count @param {number} width @param {number} height */
export function pairsLayout(count, width, height) {
  const grids = [6, 5, 4, 3, 2].map((columns) => {
    const rows = Math.ceil(Math.max(1, count) / columns);
    // Sized for three at least, so that the first cards do not shrink as more arrive.
    const across = Math.min(columns, Math.max(3, count));
    const size = Math.min(
      116,
      width / Math.max(3, across) / PAIR_WIDTH,
      height / rows / PAIR_HEIGHT,
    );
    return { columns, size: Math.floor(size) };
  });
  return grids.reduce((best, grid) => (grid.size > best.size ? grid : best));
}
