import assert from "node:assert/strict";
import { test } from "node:test";
import { branchesOf, visiting } from "../src/screens/analysis/tree.js";

test("a line grows, branches, and is kept when it is stepped back along", () => {
  const visits = [["6C"], ["6C", "take"], ["6C"], ["6C", "7C"], []];
  const lines = visits.reduce(visiting, /** @type {string[][]} */ ([]));
  assert.deepEqual(lines.map(String), ["6C,7C", "6C,take"]);
  assert.deepEqual(branchesOf(lines, ["6C", "take"]), [
    { line: ["6C", "take"], from: 0 },
    { line: ["6C", "7C"], from: 1 },
  ]);
});
