// Whom the player has beaten, and whom a teacher would set them next.

import { LADDER, LEVELS, WINS_NEEDED } from "../../../generated/constants.js";

/** @import {RatedGame} from "./rating.js" */

const FIRST_RUNG = LADDER.findIndex(({ level }) => level === LEVELS[0]);

/**
 * By level, the game that first beat that opponent. It takes a match, or as many wins as a match
 * needs within a run of single games as long as one.
 * @param {RatedGame[]} games
 */
export function victories(games) {
  /** @type {Record<string, RatedGame>} */
  const beaten = {};
  /** @type {Map<string, string[]>} */
  const runs = new Map();
  for (const game of games.filter(({ outcome }) => outcome !== "drawn")) {
    const series = game.single ? game.level : game.id;
    const run = [...(runs.get(series) ?? []), game.outcome].slice(1 - 2 * WINS_NEEDED);
    runs.set(series, run);
    if (run.filter((outcome) => outcome === "won").length >= WINS_NEEDED)
      beaten[game.level] ??= game;
  }
  return beaten;
}

/**
 * The level nearest the player's rating, or the one above if that one is beaten and outgrown.
 * A few games can flatter, so it is never above one that they have met or earned by a victory.
 * @param {RatedGame[]} games @param {Record<string, RatedGame>} beaten
 */
export function advisedLevel(games, beaten) {
  const rating = games.at(-1)?.rating;
  if (rating === undefined) return LADDER[FIRST_RUNG]?.level ?? "";
  const met = new Set(games.map(({ level }) => level));
  const reach = Math.max(
    ...LADDER.map(({ level }, at) => (beaten[level] ? at + 1 : met.has(level) ? at : 0)),
  );
  const gaps = LADDER.map((rung) => Math.abs(rung.rating - rating));
  const nearest = gaps.indexOf(Math.min(...gaps));
  const { level = "", rating: theirs = 0 } = LADDER[nearest] ?? {};
  const outgrown = level in beaten && rating >= theirs;
  return LADDER[Math.min(nearest + Number(outgrown), reach, LADDER.length - 1)]?.level ?? "";
}
