// The player's faults, from the reviews kept with their games, and when each is due to be tried again.

import { PRACTICE_DAYS } from "../../../generated/constants.js";
import { isLiveAttempt } from "../saves/save.js";
import { inFull, listSaves } from "../saves/saves.js";

/** @import {Save} from "../../base/types.js" */

/** @typedef {{save: Save, game: number, ply: number, habit: string, played: string, loss: number}} Fault */

const DAY = 86_400_000;
export const RECENT_GAMES = 20;

/** Finished games that are all the player's own and may be looked at, the latest first. @param {Save[]} saves */
export const finishedGames = (saves) =>
  saves
    .filter((save) => !isLiveAttempt(save))
    .sort((a, b) => b.updated - a.updated)
    .flatMap((save) => save.summary.results.map((_, at) => ({ save, game: at + 1 })).reverse())
    .filter(({ save, game }) => !save.summary.results[game - 1]?.standIns?.[0]);

/** The latest saves with a finished game, and older ones that are being practised. @param {number} [count] */
export async function savesToLearnFrom(count = RECENT_GAMES) {
  const lists = await Promise.all([listSaves("played", { count }), listSaves("practising")]);
  return inFull([...new Map(lists.flat().map((save) => [save.id, save])).values()]);
}

/** @param {{save: Save, game: number}} played @returns {Fault[]} */
export const faultsOf = ({ save, game }) =>
  (save.reviews?.[game]?.notes ?? []).flatMap(({ ply, habit, verdict }) =>
    habit && verdict ? { save, game, ply, habit, played: verdict.played, loss: verdict.loss } : [],
  );

/** The costliest first, each with its costliest fault first. @param {Fault[]} faults */
export function habitsOf(faults) {
  const names = [...new Set(faults.map(({ habit }) => habit))];
  const habits = names.map((name) => {
    const its = faults.filter(({ habit }) => habit === name).sort((a, b) => b.loss - a.loss);
    return { name, faults: its, cost: its.reduce((sum, { loss }) => sum + loss, 0) };
  });
  // One slip is no habit.
  return habits.filter(({ faults }) => faults.length > 1).sort((a, b) => b.cost - a.cost);
}

/** Infinity once it has been solved at every interval. @param {Pick<Fault, "save" | "game" | "ply">} fault */
export function dueAt({ save, game, ply }) {
  const { solved = 0, tried = -Infinity } = save.practice?.[`${game}/${ply}`] ?? {};
  const days = solved ? (PRACTICE_DAYS[solved - 1] ?? Infinity) : 0.25;
  return tried + days * DAY;
}

/** @param {Save[]} saves @param {string} set a habit, or "due" for all */
export const faultsToPractise = (saves, set) =>
  finishedGames(saves)
    .flatMap(faultsOf)
    .filter(
      (fault) =>
        (set === "due" ? Number.isFinite(dueAt(fault)) : fault.habit === set) &&
        dueAt(fault) <= Date.now(),
    );

/** A success counts only when the position is due. @param {Save} save @param {number} game @param {number} ply @param {boolean} found */
export function afterTry(save, game, ply, found) {
  if (found && dueAt({ save, game, ply }) > Date.now()) return save;
  const place = `${game}/${ply}`;
  const solved = found ? (save.practice?.[place]?.solved ?? 0) + 1 : 0;
  return { ...save, practice: { ...save.practice, [place]: { solved, tried: Date.now() } } };
}
