// Figures over all the saves.

import { allows, gamesOf, hadStandIn, isCounted, isInTime } from "../saves/save.js";
import { sumOfSaves } from "../saves/saves.js";
import { advisedLevel, victories } from "./ladder.js";
import { ratedGames } from "./rating.js";

/** @import {Brief, Summary} from "../../base/types.js" */

const KEPT_GAMES = 200;

/** Finished ranked attempts, the earliest first. @param {Brief[]} saves */
export const rankedResults = (saves) =>
  saves
    .filter((save) => isInTime(save) && save.summary.over)
    .map(({ started, zone, summary: { date, score, bonus } }) => ({
      date: date ?? "",
      started,
      zone,
      score,
      bonus,
    }))
    .sort((a, b) => a.date.localeCompare(b.date));

/** By day, the ranked attempts that have no result. @param {Brief[]} saves @returns {Record<string, "open" | "abandoned">} */
const unfinishedAttempts = (saves) =>
  Object.fromEntries(
    saves
      .filter((save) => allows(save).ranked && !save.summary.over)
      .map(({ summary, abandoned }) => [summary.date, abandoned ? "abandoned" : "open"]),
  );

/** Games and matches for each opponent and table, with assisted play apart. @param {Brief[]} saves */
export function recordsOf(saves) {
  const none = { won: 0, lost: 0, drawn: 0, matchesWon: 0, matchesLost: 0 };
  /** @type {Map<string, typeof none & Pick<Summary, "level" | "levels" | "rules" | "assisted">>} */
  const rows = new Map();
  /** @param {Summary} summary @param {boolean} assisted */
  function rowFor({ level, levels, rules }, assisted) {
    const key = JSON.stringify([levels.length ? "" : level, rules, assisted]);
    const row = rows.get(key) ?? { level, levels, rules, assisted, ...none };
    rows.set(key, row);
    return row;
  }
  for (const save of saves.filter(isCounted)) {
    const { summary } = save;
    for (const { index, outcome, assisted } of gamesOf(save))
      if (!summary.results[index]?.standIns?.[0]) rowFor(summary, assisted)[outcome]++;
    if (summary.over && summary.mode !== "game" && !summary.calledOff && !hadStandIn(save))
      rowFor(summary, summary.assisted)[summary.bonus ? "matchesWon" : "matchesLost"]++;
  }
  return [...rows.values()];
}

/** @param {Brief[]} saves */
function addUp(saves) {
  const games = ratedGames(saves);
  const beaten = victories(games);
  return {
    dailies: rankedResults(saves),
    unfinished: unfinishedAttempts(saves),
    records: recordsOf(saves),
    rated: games.slice(-KEPT_GAMES),
    beaten,
    advised: advisedLevel(games, beaten),
  };
}

/** @typedef {ReturnType<typeof addUp>} Totals */

export const loadTotals = () => sumOfSaves(addUp);

/** None until it means something. @param {Totals} totals */
export const ratingOf = ({ rated }) => rated.findLast(({ settled }) => settled)?.rating;
