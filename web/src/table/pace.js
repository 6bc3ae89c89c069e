// How fast the table moves.

import { CHOICES, settings } from "../base/settings.js";

/** @import {Screen} from "../base/types.js" */

/** @type {Record<string, number>} */
const PACES = { slow: 1.6, normal: 1, fast: 0.55, instant: 0 };
const [THINKING, BRISK] = [260, 130]; // for two, and at a bigger table
const LAST_LOOK = 600; // before the table is cleared

/** The link's speed, if it gives one. @param {URLSearchParams} params */
export function paceOf(params) {
  const asked = params.get("speed")?.toLowerCase() ?? "";
  return PACES[CHOICES.speed?.includes(asked) ? asked : settings.speed] ?? 1;
}

/** How long a screen stays, once its cards are at rest, before one that the player did not ask for. @param {Screen} shown @param {Screen} next */
export function beatBetween(shown, next) {
  if (shown.attacks.length && !next.attacks.length) return LAST_LOOK;
  return shown.seats.length > 2 ? BRISK : THINKING;
}
