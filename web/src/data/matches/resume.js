// Opening the table.

import { go } from "../../ui/router.js";
import { challengeLink } from "./challenge.js";
import { playLink, query } from "./links.js";

/** @import {Match} from "../../base/types.js" */
/** @import {Claim} from "./challenge.js" */

/** The address alone would open the same kind of game. @param {Match} save @param {{replace?: boolean}} [options] */
export function resume({ id, summary }, options) {
  const date = summary.mode === "daily" ? summary.date : null;
  return go(playLink(summary, { date }), { ...options, save: id });
}

/** Deals a friend's day, or goes on with it, with their score in view. @param {Claim} claim */
export const takeUp = (claim, replace = false) =>
  go(query({ play: "daily", date: claim.date, level: claim.level }), {
    challenge: challengeLink(claim),
    replace,
  });
