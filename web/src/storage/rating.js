// The player's Glicko-2 rating, and progress up the ladder. Both are worked out from the saves, so
// that they survive a backup and a merge. Each game is a rating period of its own.
import glicko2 from "glicko2-lite";
import { LADDER } from "../../generated/constants.js";
import { isCounted } from "./save.js";

/** @import {Save} from "../base/types.js" */
/** @typedef {{id: string, game: number, level: string, won: boolean, time: number, rating: number, change: number, settled: boolean}} RatedGame */

export const FIRST_RATING = 1100;
const START = { rating: FIRST_RATING, rd: 250, vol: 0.06 };
const OPPONENT_DEVIATION = 30;
const SETTLED_DEVIATION = 110;
const SCORES = { won: 1, drawn: 0.5, lost: 0 };

/** The save in which each deal was first seen. @param {Save[]} saves */
function firstSeen(saves) {
  /** @type {Map<string, string>} */
  const owners = new Map();
  for (const { id, record } of [...saves].sort((a, b) => b.started - a.started)) {
    for (const game of record.games.keys()) owners.set(dealOf(record, game), id);
  }
  return owners;
}

/** @param {Save["record"]} record @param {number} game */
const dealOf = ({ seed, number = 1 }, game) => `${seed}:${number + game}`;

/** Unassisted games for two on deals not seen before, the earliest first. @param {Save[]} saves @returns {RatedGame[]} */
export function ratedGames(saves) {
  const counted = saves.filter(isCounted).sort((a, b) => a.updated - b.updated);
  const owners = firstSeen(counted);
  let player = START;
  return counted.flatMap(
    ({ id, record, updated, summary: { level, rules, assisted, results } }) => {
      const opponent = LADDER.find((rung) => rung.level === level);
      if (!opponent || rules.seats) return [];
      return results.flatMap(({ outcome }, game) => {
        if ((assisted && game >= (record.unaided ?? 0)) || owners.get(dealOf(record, game)) !== id)
          return [];
        const before = Math.round(player.rating);
        player = glicko2(player.rating, player.rd, player.vol, [
          [opponent.rating, OPPONENT_DEVIATION, SCORES[outcome]],
        ]);
        const rating = Math.round(player.rating);
        const settled = player.rd < SETTLED_DEVIATION;
        return {
          id,
          game,
          level,
          won: outcome === "won",
          time: updated,
          rating,
          change: rating - before,
          settled,
        };
      });
    },
  );
}

/** Whom the player has beaten, and the one above them all, or else one that was passed over. @param {RatedGame[]} games */
export function ladderProgress(games) {
  const beaten = new Set(games.filter(({ won }) => won).map(({ level }) => level));
  const top = LADDER.findLastIndex(({ level }) => beaten.has(level));
  return { beaten, next: LADDER[top + 1] ?? LADDER.findLast(({ level }) => !beaten.has(level)) };
}

/** The line on which the ladder's opponents lie. @param {number} accuracy */
const ratingAt = (accuracy) => 1200 + 24 * (accuracy - 87);

/**
 * How much the cards decide between the player and this save's opponent: 1 between equals.
 * @param {Save[]} saves @param {Save} save
 * @param {number | null} accuracy in that save, which shows a beginner sooner than the rating does
 */
export function evenness(saves, { started, summary }, accuracy) {
  const rated = ratedGames(saves).findLast(({ time }) => time < started)?.rating ?? FIRST_RATING;
  const own = Math.min(rated, ratingAt(accuracy ?? Infinity));
  const theirs = LADDER.find(({ level }) => level === summary.level)?.rating ?? own;
  const expected = 1 / (1 + 10 ** ((theirs - own) / 400));
  return (4 * expected * (1 - expected)) ** 2;
}
