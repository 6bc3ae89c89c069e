// Merging two devices' saves. The outcome is the same in any order and after any number of times:
// of the versions of one match, those that another continues are dropped, the best of the rest
// keeps the id, and the others stay beside it as copies.

import { SUBMISSIONS } from "../../../generated/constants.js";
import { allows, isInTime, rankedId } from "./save.js";

/** @import {Profile, Save} from "../../base/types.js" */

/** How far it has got towards the leaderboard. @param {Save} save */
const progress = ({ submission }) => SUBMISSIONS.indexOf(submission ?? "");

/** The match as text, of which a later state is an extension. @param {Save} save */
function matchText({ record, summary }) {
  const games = record.games.map(({ moves, resigned }) =>
    `${moves} ${resigned ? "resigned " : ""}`.trimStart(),
  );
  return `${summary.level} ${record.seed} ${record.games[0]?.deck ?? ""} ${games.join("|")}`;
}

/** @param {Save} save */
const identity = (save) => `${matchText(save)}${save.summary.assisted ? "*" : ""}`;

/** @param {Save} save */
const digestOf = (save) =>
  [...identity(save)].reduce((sum, c) => (31 * sum + c.charCodeAt(0)) % 1e14, 0);

/** The id that a copy had. One that was played on is practice for good. @param {Save} save */
function originalId(save) {
  const [, original, digest] = /^copy\/(.+)\/\d+\/(\d+)$/.exec(save.id) ?? [];
  return original && Number(digest) === digestOf(save) ? original : save.id;
}

/** @param {Save} later @param {Save} earlier */
const continues = (later, earlier) =>
  later !== earlier &&
  matchText(later).startsWith(matchText(earlier)) &&
  // After an undo, the longer record is the older one.
  (!earlier.summary.assisted || (later.summary.assisted && later.updated >= earlier.updated));

/** @param {Save[]} saves */
function latestTries(...saves) {
  const tries = saves.flatMap(({ practice = {} }) => Object.entries(practice));
  tries.sort(([a, x], [b, y]) => a.localeCompare(b) || x.tried - y.tried || x.solved - y.solved);
  return Object.fromEntries(tries);
}

/** @param {Save} a @param {Save} b */
function earliestEnds({ ended: ours = [] }, { ended: theirs = [] }) {
  const longer = ours.length > theirs.length ? ours : theirs;
  return longer.map((time, at) => Math.min(ours[at] ?? time, theirs[at] ?? time));
}

/** One position that both devices hold, with all that either knows of it. @param {Save} a @param {Save} b @returns {Save} */
function joined(a, b) {
  const { submission, refusal } = progress(b) > progress(a) ? b : a;
  return {
    ...b,
    ...a,
    started: Math.min(a.started, b.started),
    updated: (a.summary.assisted ? Math.max : Math.min)(a.updated, b.updated),
    abandoned: a.abandoned || b.abandoned,
    ...((a.ended ?? b.ended) && { ended: earliestEnds(a, b) }),
    ...((a.zone ?? b.zone) !== undefined && {
      zone: Math.max(a.zone ?? -Infinity, b.zone ?? -Infinity),
    }),
    ...((a.practice ?? b.practice) && { practice: latestTries(a, b) }),
    ...(submission && { submission, refusal }),
    ...((a.fairness ?? b.fairness) && { fairness: [a.fairness, b.fairness].sort()[0] }),
    ...((a.pending ?? b.pending) && { pending: [a.pending, b.pending].sort()[0] }),
  };
}

/** @param {Save} save */
const isBegun = ({ summary, pending }) => summary.begun || summary.assisted || Boolean(pending);

/** Best first: what keeps a streak, what is on the leaderboard, what came first, what went furthest. @param {Save} a @param {Save} b */
function byPriority(a, b) {
  /** @param {Save} save */
  const priority = (save) =>
    save.summary.over
      ? [2, isInTime(save), progress(save) >= SUBMISSIONS.indexOf("pending"), -save.started]
      : [isBegun(save), save.summary.assisted, matchText(save).length, 0];
  const theirs = priority(b);
  const gaps = priority(a).map((value, index) => Number(theirs[index]) - Number(value));
  return gaps.find(Boolean) ?? (identity(a) < identity(b) ? -1 : 1);
}

/** @param {Save} save @returns {Save} */
function asCopy(save) {
  const kind = allows(save).ranked ? "play" : save.kind;
  return { ...save, id: `copy/${save.id.slice(0, 60)}/${save.started}/${digestOf(save)}`, kind };
}

/** @param {string} id @param {Save[]} versions @param {boolean} taken by a row that cannot be read */
function settle(id, versions, taken) {
  /** @type {Map<string, Save>} */
  const distinct = new Map();
  const [challenge] = versions.flatMap((save) => save.challenge ?? []).sort();
  for (const version of versions.some(isBegun) ? versions.filter(isBegun) : versions) {
    const kind = id === rankedId(version.summary.date ?? "") ? "ranked" : version.kind;
    const [save, twin] = [
      { ...version, id, kind, ...(challenge && { challenge }) },
      distinct.get(identity(version)),
    ];
    distinct.set(identity(save), twin ? joined(twin, save) : save);
  }
  const all = [...distinct.values()];
  return all
    .filter((save) => !all.some((other) => continues(other, save)))
    .map((save) => {
      const line = all.filter((other) => other === save || continues(save, other));
      return line.some(({ practice }) => practice)
        ? { ...save, practice: latestTries(...line) }
        : save;
    })
    .sort(byPriority)
    .filter((save, place) => !place || isBegun(save))
    .map((save, place) => (place || taken ? asCopy(save) : save));
}

/**
 * @param {Save[]} ours @param {Save[]} theirs
 * @param {Set<unknown>} [unreadable] the ids of rows that must not be written over
 */
export function mergeSaves(ours, theirs, unreadable = new Set()) {
  /** @type {Map<string, Save[]>} */
  const matches = new Map(theirs.map((save) => [originalId(save), []]));
  const apart = ours.filter((save) => !matches.has(originalId(save)));
  for (const save of [...ours, ...theirs]) matches.get(originalId(save))?.push(save);
  const settled = [...matches].flatMap(([id, all]) => settle(id, all, unreadable.has(id)));
  // A copy that was played on meets its own earlier state here, under the same id.
  /** @type {Map<string, Save[]>} */
  const byId = new Map();
  for (const save of [...apart, ...settled])
    byId.set(save.id, [...(byId.get(save.id) ?? []), save]);
  return [...byId].flatMap(([id, all]) => (all.length > 1 ? settle(id, all, false) : all));
}

/**
 * No key is lost unless its entries were deleted, and the latest choice of nickname stands.
 * @param {Profile} ours @param {Profile} theirs
 */
export function mergeProfiles(ours, theirs) {
  const retired = [...new Set([...ours.retired, ...theirs.retired])];
  /** @param {(string | null)[]} keys */
  const alive = (keys) =>
    [...new Set(keys)].flatMap((key) => (key && !retired.includes(key) ? key : []));
  const [secret = null] = alive([ours.secret, theirs.secret]);
  const held = alive([ours.secret, theirs.secret, ...ours.others, ...theirs.others]);
  const later = theirs.named > ours.named || !(ours.name || ours.named);
  const { name, named } = later ? theirs : ours;
  return { secret, name, named, others: held.filter((key) => key !== secret), retired };
}
