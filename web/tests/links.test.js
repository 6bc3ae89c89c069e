import assert from "node:assert/strict";
import { test } from "node:test";
import { dealsLink, linkedRecord, replayLink } from "../src/data/matches/links.js";

test("a record survives its link, whatever its length", () => {
  assert.equal(linkedRecord("#record=abcde"), null);
  for (const seed of ["", "?", "~~", "я>>"]) {
    const file = linkedRecord(new URL(replayLink({ seed }, 1), location).hash);
    assert.deepEqual(JSON.parse(Buffer.from(file, "base64").toString()), { seed });
  }
});

test("a link to a daily's deals holds neither its seed nor a level", () => {
  const summary = {
    mode: "daily",
    date: "2026-01-05",
    level: "easy",
    rules: {},
    levels: [],
    results: [],
  };
  const link = dealsLink(
    { record: { seed: "daily/2026-01-05" }, summary },
    { number: 2, first: 0 },
  );
  assert.equal(link, "?play=game&date=2026-01-05&number=2&first=0");
});
