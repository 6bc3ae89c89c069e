// The player's Glicko-2 rating. It is worked out from the saves, so that it survives a backup and
// a merge. Each game is a rating period of its own.

import glicko2 from "glicko2-lite";
import { findOpponent } from "../../base/opponents.js";
import { isForTwo } from "../matches/labels.js";
import { gamesOf, isCounted } from "../saves/save.js";

/** @import {Brief} from "../../base/types.js" */

/**
 * @typedef {object} RatedGame
 * @property {string} id of its save
 * @property {number} index within that save
 * @property {string} level
 * @property {boolean} single not part of a match
 * @property {string} outcome
 * @property {number} time
 * @property {number} rating after it
 * @property {number} change
 * @property {boolean} settled whether the rating is sure enough to be shown
 */

export const FIRST_RATING = 1100;
const START = { rating: FIRST_RATING, rd: 250, vol: 0.06 };
const OPPONENT_DEVIATION = 30;
const SETTLED_DEVIATION = 110;
export const SCORES = { won: 1, drawn: 0.5, lost: 0 };

/** @param {Brief["record"]} record @param {number} game */
const dealOf = ({ seed, number = 1 }, game) => `${seed}:${number + game}`;

/** The save in which each deal was first seen. @param {Brief[]} saves the earliest first */
function firstSeen(saves) {
  /** @type {Map<string, string>} */
  const owners = new Map();
  for (const { id, record } of [...saves].reverse()) {
    for (const game of record.games.keys()) owners.set(dealOf(record, game), id);
  }
  return owners;
}

/** Unassisted games for two on deals not seen before, the earliest first. @param {Brief[]} saves @returns {RatedGame[]} */
export function ratedGames(saves) {
  const counted = saves.filter(isCounted).sort((a, b) => a.started - b.started);
  const owners = firstSeen(counted);
  const games = counted.flatMap((save) => {
    const { id, record, summary } = save;
    const opponent = isForTwo(save) && findOpponent(summary.level);
    const about = { id, level: summary.level, single: summary.mode === "game" };
    return gamesOf(save).flatMap(({ assisted, ...game }) =>
      opponent && !assisted && owners.get(dealOf(record, game.index)) === id
        ? { ...about, ...game, against: opponent.rating }
        : [],
    );
  });
  let [player, settled] = [START, false];
  return games
    .sort((a, b) => a.time - b.time)
    .map(({ against, ...game }) => {
      const before = Math.round(player.rating);
      player = glicko2(player.rating, player.rd, player.vol, [
        [against, OPPONENT_DEVIATION, SCORES[game.outcome]],
      ]);
      const rating = Math.round(player.rating);
      settled ||= player.rd < SETTLED_DEVIATION;
      return { ...game, rating, change: rating - before, settled };
    });
}

/** The line on which the ladder's opponents lie. @param {number} accuracy */
const ratingAt = (accuracy) => 1200 + 24 * (accuracy - 87);

/**
 * How much the cards decide between the player and this save's opponent: 1 between equals.
 * @param {RatedGame[]} games @param {Brief} save
 * @param {number | null} accuracy in that save, which shows a beginner sooner than the rating does
 */
export function evenness(games, { started, summary }, accuracy) {
  const before = games.findLast(({ time }) => time < started)?.rating;
  const rated = before ?? (games[0] ? games[0].rating - games[0].change : FIRST_RATING);
  const own = Math.min(rated, ratingAt(accuracy ?? Infinity));
  const theirs = findOpponent(summary.level)?.rating ?? own;
  const expected = 1 / (1 + 10 ** ((theirs - own) / 400));
  return (4 * expected * (1 - expected)) ** 2;
}
