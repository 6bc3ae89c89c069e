// Opening the table.

import { go } from "../../ui/router.js";
import { dailyPuzzle, triesAt } from "../player/puzzles.js";
import { challengeLink } from "./challenge.js";
import { playLink, query } from "./links.js";

/** @import {Brief, Match} from "../../base/types.js" */
/** @import {Claim} from "./challenge.js" */

/** The address alone would open the same kind of game. @param {Match} save @param {{replace?: boolean}} [options] */
export function resume({ id, summary }, options) {
  const date = summary.mode === "daily" ? summary.date : null;
  return go(playLink(summary, { date }), { ...options, save: id });
}

/** Deals a friend's day, or goes on with it, with their score in view. @param {Claim} claim */
export const takeUp = (claim) =>
  go(query({ play: "daily", date: claim.date, level: claim.level }), {
    challenge: challengeLink(claim),
  });

/** A day's puzzle: its result once it is solved, and until then a try. @param {string} date @param {Brief[]} tries the latest first */
export function puzzleOn(date, tries) {
  const solved = triesAt(tries, dailyPuzzle(date)).findLast(({ summary }) => summary.wins[0]);
  return { solved, open: () => (solved ? resume(solved) : go(query({ play: "puzzle", date }))) };
}
