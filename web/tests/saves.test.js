import assert from "node:assert/strict";
import { test } from "node:test";
import { closesAt, dayNumber, daysAfter, isDay } from "../src/base/days.js";
import { ruleNames } from "../src/data/matches/labels.js";
import { rankedResults, recordsOf } from "../src/data/player/statistics.js";
import { mergeProfiles } from "../src/data/saves/merge.js";
import { inProgress, isInTime } from "../src/data/saves/save.js";

const results = (...outcomes) => outcomes.map((outcome) => ({ outcome }));
const daily = (date, more = {}) => ({
  id: `daily/${date}`,
  kind: "ranked",
  updated: Date.parse(date),
  ended: [1, 2],
  record: { games: [{}, {}] },
  summary: {
    date,
    mode: "daily",
    levels: [],
    assisted: false,
    over: true,
    bonus: 200,
    results: results("won", "lost"),
  },
  ...more,
});

const counts = ({ assisted, won, lost, matchesWon }) => [assisted, won, lost, matchesWon];

test("days are counted across months and leap years", () => {
  assert.deepEqual([daysAfter("2028-02-28", 1), dayNumber("2026-02-01")], ["2028-02-29", 32]);
  assert.deepEqual(["2026-02-28", "2026-02-30", "2026-2-3"].map(isDay), [true, false, false]);
});

test("an attempt is in time until the next day ends", () => {
  const end = closesAt("2026-03-01");
  assert.equal(end, Date.parse("2026-03-03"));
  const inTime = [end - 1, end].map((updated) => isInTime(daily("2026-03-01", { updated })));
  assert.deepEqual(inTime, [true, false]);
  const open = daily("2026-03-01", { summary: { date: "2026-03-01", over: false } });
  assert.equal(isInTime(open), false);
  assert.deepEqual([open, { ...open, abandoned: true }].map(inProgress), [true, false]);
});

test("only a ranked attempt that ended in time is a result", () => {
  const saves = [{}, { kind: "play" }, { updated: closesAt("2026-03-01") }];
  assert.equal(rankedResults(saves.map((more) => daily("2026-03-01", more))).length, 1);
});

test("only games played from the first card are tallied", () => {
  const saves = ["ranked", "play", "puzzle", "retry", "unknown"].map((kind) =>
    daily("2026-03-01", { kind }),
  );
  assert.deepEqual(recordsOf(saves).map(counts), [[false, 2, 2, 2]]);
});

test("help in a later game leaves the earlier one among the unassisted", () => {
  const save = daily("2026-03-01", { kind: "play", record: { games: [{}, {}], unaided: 1 } });
  save.summary.assisted = true;
  assert.deepEqual(recordsOf([save]).map(counts), [
    [false, 1, 0, 0],
    [true, 0, 1, 1],
  ]);
});

test("the nickname that was chosen last stands, on whichever side it is", () => {
  const [early, late] = ["Ana", "Eve"].map((name, named) => ({
    name,
    named,
    secret: null,
    others: [],
    retired: [],
  }));
  assert.deepEqual(
    [mergeProfiles(early, late).name, mergeProfiles(late, early).name],
    ["Eve", "Eve"],
  );
});

test("rules are named as links name them", () => {
  assert.deepEqual(ruleNames({ swap: false, transfer: true, seats: 3 }), ["transfer", "no_swap"]);
});
