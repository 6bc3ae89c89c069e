// The index, with which a screen reads only what it shows. It holds a brief of each save, filed
// under the lists that the save is in, and one sum of them all. It can always be made again.

import { LADDER, PRACTICE_DAYS } from "../../../generated/constants.js";
import { transact } from "./database.js";
import { migrate } from "./migration.js";
import { allows, gamesOf, inProgress, isCounted, randomHex } from "./save.js";

/** @import {Brief, Save} from "../../base/types.js" */
/** @import {Store, Stores} from "./database.js" */

/** Change the number when a brief, a list or the sum changes. The sum has ratings in it. */
const INDEX_FORMAT = JSON.stringify([4, LADDER]);
const AT_A_TIME = 200;
const QUICKLY_ADDED = 300; // saves

/** @satisfies {Record<string, (save: Brief) => unknown>} */
export const LISTS = {
  all: () => true,
  kept: (save) => allows(save).kept,
  unkept: (save) => !allows(save).kept,
  open: inProgress,
  played: (save) => isCounted(save) && save.summary.results.length,
  dailies: (save) => isCounted(save) && save.summary.mode === "daily",
  friends: ({ kind }) => kind === "friends",
  puzzles: ({ kind }) => kind === "puzzle",
  practising: ({ practice = {} }) =>
    Object.values(practice).some(({ solved }) => solved <= PRACTICE_DAYS.length),
  submitted: ({ submission }) => submission,
  sending: (save) => allows(save).ranked && ["queued", "pending"].includes(save.submission ?? ""),
};
/** @typedef {keyof typeof LISTS} List */

/** A key that sorts the latest first. @param {string} list @param {number} time */
const placeIn = (list, time) => `${list}/${2e15 - Math.round(Math.min(1e15, Math.max(0, time)))}`;

/** @param {Save} save @returns {Brief} */
export function briefOf({ screen, reviews: _, digests: __, record, ...rest }) {
  const games = record.games.map(({ first }) => ({ first }));
  return {
    ...rest,
    record: { ...record, games },
    slipped: screen?.status.key === "puzzle.slipped",
  };
}

/** @param {Save} save */
function filed(save) {
  const lists = Object.entries(LISTS).filter(([, holds]) => holds(save));
  return { ...briefOf(save), places: lists.map(([list]) => placeIn(list, save.updated)) };
}

/** As much as the sum depends on. @param {Brief} [save] */
function countedPart(save) {
  if (!save?.summary || !(allows(save).ranked || (isCounted(save) && save.ended?.length)))
    return "";
  const { kind, started, updated, abandoned, summary } = save;
  return JSON.stringify([kind, started, abandoned, summary.over && updated, gamesOf(save)]);
}

/** The sum is of one edition of the saves. @param {Store} sums */
const outdateSum = (sums) => sums.put(randomHex(8), "edition");

/** @param {Stores} stores @param {Save} save */
export async function putSave({ saves, briefs, sums }, save) {
  const [, old] = await Promise.all([
    saves.put(save),
    briefs.get(save.id),
    briefs.put(filed(save)),
  ]);
  if (countedPart(old) !== countedPart(save)) await outdateSum(sums);
}

/** @param {Stores} stores @param {string} id */
export const deleteSave = ({ saves, briefs, sums }, id) =>
  Promise.all([saves.delete(id), briefs.delete(id), outdateSum(sums)]);

/** @param {Store} store @param {{id: string}} [last] */
const rowsAfter = (store, last) =>
  store.getAll(last && IDBKeyRange.lowerBound(last.id, true), AT_A_TIME);

/** A few at a time, so that memory does not grow with the store. @param {(last?: any) => Promise<any[]>} next @param {(row: any) => unknown} use */
async function inBatches(next, use) {
  for (let rows = await next(); rows.length; rows = await next(rows.at(-1)))
    await Promise.all(rows.map(use));
}

/** In many transactions, so that a move can be stored between them. @param {keyof Stores} name @param {(row: any) => unknown} use */
export const eachRow = (name, use) =>
  inBatches((last) => transact((stores) => rowsAfter(stores[name], last)), use);

const rebuild = () =>
  transact(async ({ saves, briefs, sums }) => {
    await Promise.all([briefs.clear(), sums.clear()]);
    await inBatches(
      (last) => rowsAfter(saves, last),
      (row) => {
        const save = migrate(row);
        return briefs.put(save ? filed(save) : { id: row.id, places: [placeIn("unreadable", 0)] });
      },
    );
    await outdateSum(sums);
    await sums.put(INDEX_FORMAT, "format");
  }, "readwrite");

/** @type {Promise<void> | undefined} */
let checking;

/** Fails for the rest of the visit if the index is outdated and cannot be written. */
function whenIndexed() {
  checking ??= transact(({ sums }) => sums.get("format")).then(
    (format) => (format === INDEX_FORMAT ? undefined : rebuild()),
    (error) => {
      checking = undefined; // the database may only have been slow to open
      throw error;
    },
  );
  return checking;
}

/** Returns whether saves had been added or removed behind the index's back. */
export async function mendIndex() {
  await whenIndexed();
  const [saves, briefs] = await transact((all) =>
    Promise.all([all.saves.count(), all.briefs.count()]),
  );
  if (saves !== briefs) await rebuild();
  return saves !== briefs;
}

/** @param {List | "unreadable"} list @param {number | undefined} count @param {number} since @returns {Promise<Brief[]>} */
export async function readList(list, count, since) {
  await whenIndexed();
  const range = IDBKeyRange.bound(placeIn(list, Infinity), placeIn(list, since));
  return transact(({ briefs }) => briefs.index("places").getAll(range, count));
}

/** @param {(saves: Brief[]) => unknown} add @param {string} edition */
async function addUp(add, edition) {
  /** @type {Brief[]} */
  const all = [];
  await eachRow("briefs", (brief) => all.push(brief));
  const sum = add(all.filter(({ summary }) => summary));
  await transact(({ sums }) => sums.put({ sum, edition, size: all.length }, "sum"), "readwrite");
  return sum;
}

/** @type {{edition: string, sum: Promise<any>} | undefined} */
let adding;

/**
 * With many saves, the last sum stands in while a new one is worked out.
 * @template Sum @param {(saves: Brief[]) => Sum} add @param {() => void} onRenewed @returns {Promise<Sum>}
 */
export async function readSum(add, onRenewed) {
  await whenIndexed();
  const [kept, edition] = await transact(({ sums }) =>
    Promise.all([sums.get("sum"), sums.get("edition")]),
  );
  if (kept?.edition === edition) return kept.sum;
  const isSlow = kept?.size > QUICKLY_ADDED;
  if (!adding || adding.edition !== edition) {
    adding = { edition, sum: addUp(add, edition) };
    if (isSlow) adding.sum.then(onRenewed, () => {});
  }
  return isSlow ? kept.sum : adding.sum;
}
