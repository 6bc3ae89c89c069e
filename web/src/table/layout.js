// Where cards go, given the room there is. All sizes are CSS pixels.

export const TALL = 1.4; // a card's height over its width
const NARROWEST_STRIP = 24.5;
const MOST_ROWS = 4;
const MOST_LEAN = 9; // degrees, at the ends
const THUMB = 48;
const LIFT = 9; // room above a row for its raised cards
const INDEX_HEIGHT = 0.56; // in card widths
const PAIR_WIDTH = 1.36; // in cards, with the defence's offset and a gap
const PAIR_HEIGHT = 1.76;

/** Rows, and the largest cards that fit in them. @param {number} count @param {number} width @param {number} height */
function rowsFor(count, width, height) {
  const largest = Math.min((height - LIFT) / TALL, 142, width / 3.9);
  for (let rows = 1; ; rows++) {
    const gaps = Math.ceil(count / rows) - 1;
    const size = Math.min(largest, (height - LIFT * rows) / (TALL + INDEX_HEIGHT * (rows - 1)));
    // A card may shrink a little to spare the hand another row. Its index needs 0.31 of its width.
    const fitting = Math.min(width - gaps * NARROWEST_STRIP, width / (1 + 0.31 * gaps));
    if (fitting >= 0.72 * size || rows === MOST_ROWS) {
      return { rows, size: Math.min(size, Math.max(fitting, 0.72 * size)) };
    }
  }
}

/**
 * A fan: each card's place and angle, and the part of it that no later card covers.
 * @param {number} count @param {number} room its width @param {number} depth
 */
export function handLayout(count, room, depth) {
  // The more cards, the flatter the fan, since its ends take room that they need.
  const lean = Math.min(
    MOST_LEAN,
    2.2 * (count - 1),
    Math.max(2, 2 + (room / NARROWEST_STRIP - count) * 1.3),
  );
  const sine = Math.sin((Math.max(0, lean) * Math.PI) / 180);
  const [side, sag, foot] = [0.48 * sine * depth, 0.45 * sine * depth, 0.33 * sine * depth];
  const [width, height] = [room - 2 * side, depth - sag - foot];
  const { rows, size } = rowsFor(count, width, height);
  const perRow = Math.ceil(count / rows);
  const rise = INDEX_HEIGHT * size + LIFT;
  const top = height - size * TALL - rise * (rows - 1);
  const step = Math.min(
    Math.max(size * 0.66, Math.min(size * 0.9, THUMB)),
    (width - size) / Math.max(1, perRow - 1),
  );
  const places = Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / perRow);
    const inRow = Math.min(perRow, count - row * perRow);
    const column = index % perRow;
    const offset = column - (inRow - 1) / 2;
    const across = perRow > 1 ? offset / ((perRow - 1) / 2) : 0;
    return {
      x: (room - size) / 2 + step * offset,
      y: top + rise * row + sag * across ** 2,
      angle: lean * across,
      width: column === inRow - 1 ? size : step,
      height: row === rows - 1 ? size * TALL : rise - sag,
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
      136,
      width / Math.max(3, across) / PAIR_WIDTH,
      height / rows / PAIR_HEIGHT,
    );
    return { columns, size: Math.floor(size) };
  });
  return grids.reduce((best, grid) => (grid.size > best.size ? grid : best));
}
