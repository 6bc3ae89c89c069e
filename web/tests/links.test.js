import assert from "node:assert/strict";
import { test } from "node:test";
import { dealsLink, linkedRecord, replayLink } from "../src/matches/links.js";
import { challengeLink, readChallenge } from "../src/social/challenge.js";

const read = (link) => readChallenge(new URLSearchParams(link));
const won = (points) => ({ outcome: "won", points });
const CLAIM = {
  name: "Аня & <b>",
  date: "2026-01-05",
  level: "hard",
  playedAs: "practice",
  games: [won(100), { outcome: "drawn", points: 0 }, won(200), won(130)],
  score: 630,
};

test("a claim survives its link, and no beginning of the link claims anything", () => {
  const link = challengeLink(CLAIM);
  assert.deepEqual(read(link).claim, CLAIM);
  for (let length = 0; length < link.length; length++) {
    assert.equal(read(link.slice(0, length)).claim, null);
  }
});

test("a name cannot turn the text round it, or run on", () => {
  const { claim } = read(challengeLink({ ...CLAIM, name: `a\u202e\nb${"c".repeat(99)}` }));
  assert.equal(claim.name, `a b${"c".repeat(29)}`);
});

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
