import assert from "node:assert/strict";
import { test } from "node:test";
import { advisedLevel, victories } from "../src/data/player/ladder.js";
import { ratedGames } from "../src/data/player/rating.js";
import { abandoned } from "../src/data/saves/save.js";

let clock = 0;
const game = (level, outcome, { seed = `s${clock}`, kind = "play", ...more } = {}) => ({
  id: `${++clock}`,
  kind,
  started: clock,
  updated: clock,
  ended: [clock],
  record: { seed, games: [{}] },
  summary: { level, mode: "game", rules: {}, results: [{ outcome }], ...more },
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

const OUTCOMES = { W: "won", L: "lost", D: "drawn" };
const singles = (level, letters) => [...letters].map((letter) => game(level, OUTCOMES[letter]));

function match(level, letters) {
  const save = game(level, "", { mode: "match" });
  save.summary.results = [...letters].map((letter) => ({ outcome: OUTCOMES[letter] }));
  save.record.games = [...letters].map(() => ({}));
  return { ...save, ended: [...letters].map(() => ++clock) };
}

function standing(...saves) {
  const games = ratedGames(saves.flat());
  return [Object.keys(victories(games)), advisedLevel(games, victories(games))];
}

test("beating an opponent takes a match, or three single games out of five", () => {
  const beats = (...saves) => standing(...saves)[0].length === 1;
  assert.deepEqual(
    ["W", "WLLWLLW", "WLWLW", "WDDDWW"].map((run) => beats(singles("fox", run))),
    [false, false, true, true],
  );
  assert.equal(beats(match("fox", "LWLWW")), true);
  assert.equal(beats(match("fox", "LLWWL"), match("fox", "WWLLL")), false);
});

test("the advice suits the rating, and climbs one rung for each victory", () => {
  assert.deepEqual(standing(), [[], "easy"]);
  assert.deepEqual(standing(match("medium", "LWLL")), [[], "rooster"]);
  assert.deepEqual(standing(singles("medium", "W")), [[], "medium"]);
  assert.deepEqual(standing(match("mouse", "WWW")), [["mouse"], "easy"]);
  assert.deepEqual(standing(match("medium", "WLWLW")), [["medium"], "goat"]);
  assert.deepEqual(standing(match("easy", "LLL")), [[], "mouse"]);
  assert.deepEqual(standing(match("hard", "WWW")), [["hard"], "hard"]);
  assert.equal(standing(match("medium", "WWW"), singles("easy", "LLLLL"))[1], "easy");
});

test("going on with a match leaves earlier rating changes as they were", () => {
  const [begun, between] = [match("medium", "L"), game("hard", "lost")];
  const continued = { ...match("medium", "LW"), id: begun.id, started: begun.started };
  continued.ended[0] = begun.ended[0];
  continued.updated = clock;
  assert.deepEqual(ratedGames([continued, between]).slice(0, 2), ratedGames([begun, between]));
});

test("abandoning a game costs what resigning it does, and nothing between games", () => {
  const [resigned, between] = [match("medium", "WL"), match("medium", "W")];
  const during = { ...between, record: { ...between.record, games: [{}, {}] } };
  const changes = (save) => ratedGames([save]).map(({ change }) => change);
  assert.deepEqual(changes(abandoned(during)), changes(resigned));
  assert.deepEqual(changes(abandoned(between)), changes(between));
});
