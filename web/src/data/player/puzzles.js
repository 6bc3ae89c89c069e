// Which puzzles are solved. Every try at one is a save whose id begins with the puzzle's name.

/** @import {Brief, Save} from "../../base/types.js" */

/** @param {number | string} number */
export const numberedPuzzle = (number) => `puzzle/n${number}`;

/** @param {Save} save @param {number} game @param {number} ply */
export const missedWinPuzzle = (save, game, ply) => `puzzle/${save.started}-${game}-${ply}`;

/** @param {string} id of a try */
export const puzzleOf = (id) => /^puzzle\/[^/]+/.exec(id)?.[0];

/** @param {string} day */
export const dailyPuzzle = (day) => `puzzle/${day}`;

/** The day whose puzzle this is a try at, if any. @param {string} id */
export const puzzleDay = (id) => /^puzzle\/(\d{4}-\d\d-\d\d)(\/|$)/.exec(id)?.[1];

/** @param {Brief[]} saves @param {string} puzzle */
export const triesAt = (saves, puzzle) => saves.filter(({ id }) => puzzleOf(id) === puzzle);

/** @param {Brief[]} saves */
export const solvedPuzzles = (saves) =>
  new Set(saves.flatMap(({ id, summary }) => (summary.wins[0] && puzzleOf(id)) || []));

/** The one after the last that was played to its end, won or not. @param {Brief[]} saves */
export const nextPuzzle = (saves) =>
  saves
    .filter(({ summary }) => summary.over)
    .reduce((last, { id }) => Math.max(last, Number(/^puzzle\/n(\d+)/.exec(id)?.[1] ?? 0)), 0) + 1;

/** The numbers of those that were tried and never won, the latest first. @param {Brief[]} saves */
export function unsolvedPuzzles(saves) {
  const solved = solvedPuzzles(saves);
  const numbers = saves.flatMap(({ id, summary }) =>
    summary.over && !solved.has(puzzleOf(id) ?? "") ? (/^puzzle\/n(\d+)/.exec(id)?.[1] ?? []) : [],
  );
  return [...new Set(numbers)];
}

/** First tries in a row that were won without help. @param {Brief[]} saves the latest first */
export function puzzleStreak(saves) {
  const firsts = saves.filter(
    ({ id, summary, slipped }) => id === puzzleOf(id) && (summary.over || slipped),
  );
  const broken = firsts.findIndex(({ summary }) => !summary.wins[0] || summary.assisted);
  return broken < 0 ? firsts.length : broken;
}
