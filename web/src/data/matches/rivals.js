// The friends' results that have been opened on this device. Each is kept as its link.

import { MAX_CHALLENGES } from "../../../generated/constants.js";
import { readLocal, writeLocal } from "../../base/local.js";
import { amendSave, listSaves } from "../saves/saves.js";
import { challengeLink, claimIn, claimOf, isSameResult, rivalOf } from "./challenge.js";

/** @import {Match} from "../../base/types.js" */
/** @import {Claim} from "./challenge.js" */

/** The earliest first. A release that kept only one called it the invitation. @returns {string[]} */
export function keptChallenges() {
  const links = readLocal("challenges")?.links ?? readLocal("invitation")?.link;
  return [links].flat().filter((link) => typeof link === "string");
}

/** @param {string[]} links */
const store = (links) =>
  writeLocal("challenges", { links: [...new Set(links)].slice(-MAX_CHALLENGES) });

/** @param {string[]} links */
export const addChallenges = (links) => store([...keptChallenges(), ...links]);

/** @param {string} link @param {Claim} claim */
function holds(link, claim) {
  const kept = link.includes(claim.date) && claimIn(link);
  return Boolean(kept && isSameResult(kept, claim));
}

/**
 * It replaces the same result, which may have come before with no name.
 * @param {Claim} claim @param {Match[]} played the day's saves, one of which may be all that holds an earlier friend's
 */
export function keepChallenge(claim, played) {
  const earlier = played.flatMap((save) => (rivalOf(save) && save.challenge) || []);
  const others = [...earlier, ...keptChallenges()].filter((link) => !holds(link, claim));
  store([...others, challengeLink(claim)]);
}

/** @param {Claim} claim */
export async function removeChallenge(claim) {
  store(keptChallenges().filter((link) => !holds(link, claim)));
  for (const { id, challenge = "" } of await listSaves("dailies"))
    if (holds(challenge, claim)) await amendSave(id, { challenge: undefined });
}

/** The latest to be opened first. @param {string} day @param {Match[]} played that day's saves */
export function rivalsOn(day, played) {
  const kept = keptChallenges().filter((link) => link.includes(day));
  const claims = [...kept.reverse().map((link) => claimIn(link)), ...played.map(rivalOf)];
  /** @type {Claim[]} */
  const known = played.map(claimOf);
  for (const claim of claims)
    if (claim && !known.some((other) => isSameResult(claim, other))) known.push(claim);
  return known.slice(played.length);
}

/** Whom a daily is measured against: the friend it was opened for, or the best at its level. @param {Match} save */
export function rivalFor(save) {
  const { mode, date, level } = save.summary;
  const peers = mode === "daily" && date ? rivalsOn(date, [save]) : [];
  const [best] = peers.filter((one) => one.level === level).sort((a, b) => b.score - a.score);
  return rivalOf(save) ?? best;
}
