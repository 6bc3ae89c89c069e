// From a stored row, of any release, to a save in today's shape. No other module knows an older one.
//
// Rows are migrated as they are read, and are written only when they change.

import { REVIEW_FORMAT, SAVE_FORMAT, SCREEN_FORMAT } from "../../../generated/constants.js";
import { endsOf } from "./save.js";

/** @import {GameResult, Save, Summary} from "../../base/types.js" */

/** @type {Record<GameResult["outcome"], number[]>} */
const DURAKS_OF_TWO = { won: [1], lost: [0], drawn: [] };

/** @param {any} row */
const isReadable = (row) =>
  row?.format === SAVE_FORMAT &&
  [row.revision, row.started, row.updated, row.summary?.score].every(Number.isFinite) &&
  [row.record?.games, row.summary.results, row.summary.wins].every(Array.isArray) &&
  [row.id, row.kind, row.summary.level].every((field) => typeof field === "string") &&
  [row.summary.rules, ...row.summary.results, ...row.record.games].every(Boolean);

/**
 * Whether the player has moved, at a table for two. While only the first attacker has, the stored
 * screen says who that is. Without one the answer is yes, with which a merge drops nothing.
 * @param {any} row
 */
function hasBegun({ record, summary, screen }) {
  const moves = record.games[0]?.moves ?? "";
  if (summary.results.length || !/^(swap ?)?\S*$/.test(moves)) return true;
  return moves !== "" && screen?.attacking !== false;
}

/** The first release had only tables for two, and lacked these fields. @param {any} row @returns {Summary} */
const summaryOf = (row) => ({
  ...row.summary,
  levels: row.summary.levels ?? [],
  begun: row.summary.begun ?? hasBegun(row),
  results: row.summary.results.map((/** @type {GameResult} */ result) => ({
    ...result,
    duraks: result.duraks ?? DURAKS_OF_TWO[result.outcome] ?? [],
  })),
});

/** A game with no time of its own takes that of the last move. @param {any} row */
function endedOf({ ended, abandoned, summary, updated }) {
  const known = Array.isArray(ended) && ended.every(Number.isFinite) ? ended : [];
  const count =
    summary.results.length + Number(Boolean(abandoned) && known.length > summary.results.length);
  return count + known.length > 0 && { ended: endsOf({ ended: known }, count, updated) };
}

/** @param {any} screen */
const canDraw = (screen) =>
  screen?.format === SCREEN_FORMAT &&
  !screen.pointAt && // of a guided game that had a script
  ["hand", "attacks", "defences", "legal", "seats", "bouts"].every((key) =>
    Array.isArray(screen[key]),
  ) &&
  Boolean(screen.status?.key && screen.events && screen.why);

/**
 * Those of today's coach. Another's are made again when they are wanted, and meanwhile leave their
 * accuracy for the chart of progress.
 * @param {any} row
 */
function reviewsOf(row) {
  const reviews = Object.entries(row.reviews ?? {}).filter(
    ([, review]) => review?.format === REVIEW_FORMAT,
  );
  const finished = Object.entries(row.digests ?? {}).filter(
    ([game]) => row.reviews?.[game]?.next === null,
  );
  const isOurs = (/** @type {[string, any]} */ [game]) =>
    row.reviews[game].format === REVIEW_FORMAT;
  const earlier = finished
    .filter((one) => !isOurs(one) && Number.isFinite(one[1]?.accuracy))
    .map(([game, { accuracy }]) => [game, accuracy]);
  const kept = { reviews, digests: finished.filter(isOurs), earlierAccuracy: earlier };
  return Object.fromEntries(
    Object.entries(kept)
      .filter(([, entries]) => entries.length > 0)
      .map(([key, entries]) => [key, Object.fromEntries(entries)]),
  );
}

/**
 * @param {any} row
 * @returns {Save | undefined} nothing for a row that is damaged or a later release's, which must be
 *   left as it is
 */
export function migrate(row) {
  if (!isReadable(row)) return undefined;
  const { screen, reviews: _, digests: __, ...rest } = row;
  return {
    ...rest,
    summary: summaryOf(row),
    ...endedOf(row),
    ...(canDraw(screen) && { screen }),
    ...reviewsOf(row),
  };
}
