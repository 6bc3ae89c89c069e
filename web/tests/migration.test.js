import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { REVIEW_FORMAT } from "../generated/constants.js";
import { ratedGames } from "../src/data/player/rating.js";
import { migrate } from "../src/data/saves/migration.js";

/** Frozen throughout, so that a migration that changed its row would throw. */
const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../../tests/fixtures/${name}`, import.meta.url)), (_, value) =>
    Object.freeze(value),
  );
const without = (object, ...keys) =>
  Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)));

const FIRST = [...fixture("4ddcb9f/browser.json").saves, ...fixture("saves-1.json")];
const SECOND = fixture("89ad590/browser.json").saves;
const EARLIER = SECOND.find(({ digests }) => digests?.[2]);
const mapped = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
const REVIEWED = migrate({
  ...EARLIER,
  reviews: mapped(EARLIER.reviews, (review) => ({ ...review, format: REVIEW_FORMAT })),
});

/** A summary as the first release wrote it. */
const shortened = (summary) => ({
  ...without(summary, "levels", "begun"),
  results: summary.results.map((result) => without(result, "duraks")),
});

test("the saves of 89ad590 gain a time for each game, and keep their reviews' accuracy", () => {
  for (const row of SECOND) {
    const { ended = [], earlierAccuracy = {}, ...rest } = migrate(row);
    const kept = row.kind === "tutorial" ? without(row, "screen") : row; // Python draws it again
    assert.deepEqual(rest, without(kept, "reviews", "digests"));
    assert.deepEqual(
      ended,
      row.summary.results.map(() => row.updated),
    );
    assert.deepEqual(
      earlierAccuracy,
      mapped(row.digests ?? {}, ({ accuracy }) => accuracy),
    );
    assert.deepEqual(migrate(migrate(row)), migrate(row));
  }
});

test("the saves of 89ad590 give the rating that it showed", () => {
  const { rating } = ratedGames(SECOND.map(migrate)).at(-1);
  assert.equal(`${rating}`, fixture("89ad590/browser.json").statistics.rating);
});

test("the saves of 4ddcb9f lose only their screens and digests, and gain a whole summary", () => {
  assert.ok(FIRST.some(({ digests }) => digests));
  for (const row of FIRST) {
    const save = migrate(row);
    assert.deepEqual(
      without({ ...save, summary: shortened(save.summary) }, "ended"),
      without(row, "screen", "digests"),
    );
    assert.deepEqual(Object.keys(save.summary).sort(), Object.keys(REVIEWED.summary).sort());
    assert.deepEqual(migrate(save), save);
  }
});

test("what is added to a summary is what Python would have written", () => {
  const forTwo = SECOND.filter(({ summary }) => !summary.rules.seats && summary.begun);
  assert.ok(forTwo.length > 5);
  for (const row of forTwo)
    assert.deepEqual(migrate({ ...row, summary: shortened(row.summary) }), migrate(row));
  const outcomes = FIRST.flatMap((row) => migrate(row).summary.results).map(
    ({ outcome, duraks }) => `${outcome} ${JSON.stringify(duraks)}`,
  );
  assert.deepEqual(new Set(outcomes), new Set(["won [1]", "lost [0]", "drawn []"]));
});

test("a match is begun once the player has moved, and is taken to be if that cannot be told", () => {
  const row = FIRST.find(({ summary }) => !summary.results.length);
  const [leading, defending] = [{ attacking: true }, { attacking: false }];
  for (const [moves, screen, begun] of [
    ["", leading, false],
    ["", undefined, false],
    ["7C", defending, false],
    ["swap", defending, false],
    ["swap 7C", defending, false],
    ["7C", leading, true],
    ["swap", leading, true],
    ["7C", undefined, true],
    ["7C swap", defending, true],
    ["7C 9C", defending, true],
  ]) {
    const { summary } = migrate({ ...row, screen, record: { games: [{ moves }] } });
    assert.equal(summary.begun, begun, `"${moves}" with ${JSON.stringify(screen)}`);
  }
});

test("another coach's review goes with its digest, and an unfinished review has none", () => {
  const { 1: first, 2: second, ...others } = REVIEWED.reviews;
  const reviews = { ...others, 1: { ...first, format: 0 }, 2: { ...second, next: 9 } };
  const save = migrate({ ...REVIEWED, reviews });
  assert.deepEqual(save.reviews, without(reviews, "1"));
  assert.deepEqual(save.digests, without(REVIEWED.digests, "1", "2"));
  assert.deepEqual(save.earlierAccuracy, { 1: REVIEWED.digests[1].accuracy });
});

test("a damaged cache, or a screen of another format, is dropped and the save opens", () => {
  for (const change of [{ format: 2 }, { hand: null }, { status: undefined }]) {
    const screen = { ...REVIEWED.screen, ...change };
    assert.deepEqual(migrate({ ...REVIEWED, screen }), without(REVIEWED, "screen"));
  }
  for (const reviews of [7, "text", { 1: null }])
    assert.deepEqual(migrate({ ...REVIEWED, reviews }), without(REVIEWED, "reviews", "digests"));
});

test("a field that this release does not know is kept", () => {
  assert.equal(migrate({ ...REVIEWED, later: 1 }).later, 1);
});

test("a damaged row, or one of a later format, is no save", () => {
  const changes = [{ format: 2 }, { record: "later" }, { summary: null }, { revision: "1" }];
  const rows = [
    undefined,
    null,
    { id: "junk" },
    ...changes.map((one) => ({ ...REVIEWED, ...one })),
  ];
  for (const row of rows) assert.equal(migrate(row), undefined);
});
