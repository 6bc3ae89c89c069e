import assert from "node:assert/strict";
import { test } from "node:test";
import { ladderProgress, ratedGames } from "../src/storage/rating.js";

let clock = 0;
const game = (level, outcome, { seed = `s${clock}`, kind = "play", ...more } = {}) => ({
  id: `${++clock}`,
  kind,
  started: clock,
  updated: clock,
  record: { seed, games: [{}] },
  summary: { level, rules: {}, results: [{ outcome }], ...more },
});

test("a rating finds the strength at which its player scores as expected", () => {
  const evens = Array.from({ length: 80 }, (_, n) => game("medium", n % 2 ? "won" : "lost"));
  const [first, last] = [0, -1].map((at) => ratedGames(evens).at(at));
  assert.ok(Math.abs(last.rating - 1200) < 20, `${last.rating}`);
  assert.deepEqual([first.settled, last.settled], [false, true]);
  assert.ok(Math.abs(first.change) > 4 * Math.abs(last.change));
});

test("help, bigger tables, second tries and deals seen before are not rated", () => {
  const saves = [
    game("hard", "lost", { seed: "same" }),
    game("hard", "won", { seed: "same" }),
    game("hard", "won", { assisted: true }),
    game("hard", "won", { rules: { seats: 3 } }),
    game("hard", "won", { kind: "retry" }),
    game("fox", "drawn", { rules: { transfer: true } }),
  ];
  const helpedLater = game("hard", "lost", { assisted: true });
  helpedLater.record.unaided = 1;
  saves.push(helpedLater);
  const ids = (list) => ratedGames(list).map(({ id }) => id);
  assert.deepEqual(ids(saves), [saves[0].id, saves[5].id, helpedLater.id]);
  assert.deepEqual(ids([...saves].reverse()), ids(saves));
});

test("the next opponent is the one above the best beaten, and then any that was passed over", () => {
  const next = (...levels) =>
    ladderProgress(ratedGames(levels.map((level) => game(level, "won")))).next?.id;
  assert.deepEqual(
    [next(), next("easy", "medium"), next("hard", "fox")],
    ["mouse", "goat", "goat"],
  );
});
