import assert from "node:assert/strict";
import { test } from "node:test";
import { cardOf, sorted } from "../src/cards/order.js";
import { handLayout, pairsLayout, TALL } from "../src/table/layout.js";

const ROOMS = [
  [304, 134],
  [344, 147],
  [552, 86],
  [1140, 184],
];

test("every card of a hand lies within its room, and shows a strip that a finger can hit", () => {
  for (const [width, height] of ROOMS) {
    for (let count = 1; count <= 30; count++) {
      const { size, places } = handLayout(count, width, height);
      assert.equal(places.length, count);
      for (const [index, { x, y }] of places.entries()) {
        const next = places[index + 1];
        const strip = next?.y === y ? next.x - x : size;
        const margins = [x, y, width - x - size, height - y - size * TALL];
        assert.ok(Math.min(...margins) > -0.01 && strip >= 24, `${count} cards in ${width}`);
      }
    }
  }
});

test("the pairs of a bout never grow as more arrive, and the first three keep their size", () => {
  const sizes = [1, 2, 3, 4, 5, 6].map((count) => pairsLayout(count, 270, 150).size);
  assert.deepEqual(
    sizes,
    [...sizes].sort((a, b) => b - a),
  );
  assert.equal(sizes[0], sizes[2]);
  assert.ok(sizes[5] < sizes[0]);
});

test("a hand is sorted low to high with its trumps last", () => {
  const hand = ["AC", "6H", "7S", "7C", "2D", "KH"];
  assert.deepEqual(sorted(hand, "H", "suit"), ["7C", "AC", "2D", "7S", "6H", "KH"]);
  assert.deepEqual(sorted(hand, "H", "rank"), ["2D", "7C", "7S", "AC", "6H", "KH"]);
});

test("a move names its card, if it has one", () => {
  const moves = ["TH", ">7D", "+2C", "take", "swap"];
  assert.deepEqual(moves.map(cardOf), ["TH", "7D", "2C", undefined, undefined]);
});
