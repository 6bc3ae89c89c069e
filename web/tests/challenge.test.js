import assert from "node:assert/strict";
import { test } from "node:test";
import { today } from "../src/base/days.js";
import { challengeLink, readChallenge, rivalOf } from "../src/data/matches/challenge.js";

const read = (link) => readChallenge(new URLSearchParams(link));
const won = (points) => ({ outcome: "won", points });
const CLAIM = {
  name: "Аня & <b>",
  date: "2026-01-05",
  level: "hard",
  playedAs: "practice",
  games: [won(100), { outcome: "drawn", points: 0 }, won(200), won(130)],
  score: 630,
  id: "k3x9a",
  playedLike: "fox",
  answers: 0,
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

/** The link to CLAIM, with some of its parameters replaced. */
function altered(changes) {
  const params = new URLSearchParams(challengeLink(CLAIM));
  for (const [name, value] of Object.entries(changes)) params.set(name, value);
  return `?${params}`;
}

test("a won game is worth 100, and 10 for each of up to ten cards", () => {
  for (let cards = -1; cards <= 11; cards++) {
    const points = 100 + 10 * cards;
    const games = `l-l-w${points}-w${points}-w${points}`;
    const { claim } = read(altered({ games, score: 3 * points + 200 }));
    assert.equal(claim !== null, cards >= 0 && cards <= 10, `${cards} cards`);
  }
});

test("an altered link claims nothing, and keeps its day if there is such a daily", () => {
  for (const changes of [
    { score: 800 },
    { level: "expert" },
    { games: "w900-w100-w100", score: 1300 },
    { games: "w100-w100", score: 400 },
    { games: "l-l-l-w100", score: 100 },
    { games: "l-l-l-w100-w100-w100", score: 500 },
    { games: "w100-w100-w100-d", score: 500 },
    { games: `${"d-".repeat(5000)}l-l-l`, score: 0 },
  ]) {
    const { claim, date } = read(altered(changes));
    assert.deepEqual([claim, date], [null, CLAIM.date], JSON.stringify(changes).slice(0, 60));
  }
  for (const challenge of ["2026-02-30", "2025-12-31", "2999-01-01"]) {
    const { claim, date, early } = read(altered({ challenge }));
    assert.deepEqual([claim, date, early], [null, today(), challenge > "2999"]);
  }
});

test("a chat's full stop and capitals change nothing", () => {
  assert.deepEqual(read(`${altered({ level: "HARD" })}.`).claim, CLAIM);
});

test("a save answers only a challenge of its own day", () => {
  const rival = (date) =>
    rivalOf({ challenge: challengeLink(CLAIM), summary: { date, results: [] } });
  assert.deepEqual([rival(CLAIM.date), rival("2026-01-06")], [CLAIM, null]);
});
