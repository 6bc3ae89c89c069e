// How fast the table moves.
import { CHOICES, settings } from "../base/settings.js";

/** @import {Screen} from "../base/types.js" */

/** @type {Record<string, number>} */
const PACES = { slow: 1.6, normal: 1, fast: 0.55, instant: 0 };
const THINKING = 260;
const LAST_LOOK = 650; // before the table is cleared

/** The link's speed, if it gives one. @param {URLSearchParams} params */
export function paceOf(params) {
  const asked = params.get("speed")?.toLowerCase() ?? "";
  return PACES[CHOICES.speed?.includes(asked) ? asked : settings.speed] ?? 1;
}

/** How long a screen stays, once its cards are at rest, if the next move is not the player's. @param {Screen} screen */
export const beatAfter = ({ attacks, toBeat, events }) =>
  attacks.length && !toBeat && events[0]?.kind !== "swap" ? LAST_LOOK : THINKING;
