import assert from "node:assert/strict";
import { test } from "node:test";
import { afterTry, dueAt } from "../src/data/player/practice.js";

test("a position comes back at growing intervals until it is solved, and soon after a miss", (context) => {
  let now = 0;
  context.mock.method(Date, "now", () => now);
  let save = {};
  const waits = [true, false, true, true, true, true].map((found) => {
    save = afterTry(save, 1, 7, found);
    assert.equal(afterTry(save, 1, 7, true), save); // too soon to count
    const wait = dueAt({ save, game: 1, ply: 7 }) - Date.now();
    if (Number.isFinite(wait)) now += wait;
    return wait / 86_400_000;
  });
  assert.deepEqual(waits, [1, 0.25, 1, 3, 7, Infinity]);
});
