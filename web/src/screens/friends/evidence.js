// The device's part of each seed, and what it has seen of each deal. Python checks that afterwards.

import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import { readLocal, writeLocal } from "../../base/local.js";
import { randomHex } from "../../data/saves/save.js";

/** @import {Contribution, FinishedDeal, TableForPage, TableState} from "../../base/types.js" */
/** @import {Connection} from "./connection.js" */

/** @typedef {Omit<FinishedDeal, "record" | "seedParts">} SeenDeal */

/**
 * @typedef {object} Notes of one table
 * @property {{commitment: string, part: string}} [next] a part serves for one secret of the server's
 * @property {Contribution} [given] the first since the last deal, so that a server cannot try again
 * @property {Record<number, SeenDeal | undefined>} [rounds]
 */

const [KEPT_TABLES, KEPT_ROUNDS] = [8, 3];

const allNotes = () => /** @type {Record<string, Notes>} */ (readLocal("deals")?.tables ?? {});

/** @param {string} id @param {Notes} changed */
function note(id, changed) {
  const { [id]: old, ...others } = allNotes();
  const kept = Object.entries({ ...others, [id]: { ...old, ...changed } }).slice(-KEPT_TABLES);
  writeLocal("deals", { tables: Object.fromEntries(kept) });
}

/** @param {string} id @param {number} round */
export const seenDeal = (id, round) => allNotes()[id]?.rounds?.[round];

/** Pledges a part of the next seed, and gives it once every pledge is fixed. @param {Connection} connection @param {TableState} table */
export async function contribute(connection, { state, seat, shuffle }) {
  if (state === "playing") return;
  const [{ commitment, pledge, pledges }, { id }] = [shuffle, connection];
  const { next, given } = allNotes()[id] ?? {};
  const part = next?.commitment === commitment ? next.part : randomHex(16);
  if (part !== next?.part) note(id, { next: { commitment, part } });
  // Not `crypto.subtle`, which a page on a home network's plain HTTP does not have.
  const own = bytesToHex(sha256(part));
  if (!pledges && pledge !== own) await connection.send("seed", { pledge: own });
  if (!pledges?.includes(own)) return;
  if (!given) note(id, { given: { commitment, pledges, part, seat } });
  await connection.send("seed", { part });
}

/** @param {string} id @param {TableForPage} table */
export function witness(id, { state, round, seat, seed_hash, screen }) {
  const { given, rounds = {} } = allNotes()[id] ?? {};
  const { game, ply, hand, turned, attacks, defences, bouts } = screen;
  const old = rounds[round];
  // A hash that is first seen when play is under way does not show what was fixed before it.
  if (!old && (state === "over" || (!given && (game > 1 || bouts.length)))) return;
  const seen = old ?? { seat, hash: seed_hash, positions: [], contribution: given };
  const cards = [hand, [turned], attacks, defences].map((pile) => pile.join(" ")).join();
  if (JSON.stringify(seen.positions.at(-1)) === JSON.stringify({ game, ply, cards })) return;
  const earlier = Object.entries(rounds).filter(([number]) => +number > round - KEPT_ROUNDS);
  const positions = [...seen.positions, { game, ply, cards }];
  note(id, {
    given: old ? given : undefined,
    rounds: { ...Object.fromEntries(earlier), [round]: { ...seen, positions } },
  });
}

/** Once they are in the round's save. @param {string} id @param {number} round */
export function forgetRound(id, round) {
  if (seenDeal(id, round)) note(id, { rounds: { ...allNotes()[id]?.rounds, [round]: undefined } });
}

/** When the server has gone back in time, the same cards may be drawn by others. @param {string} id @param {TableState | TableForPage} table */
export function forgetLater(id, table) {
  const { game = 0, ply = 0 } = "screen" in table ? table.screen : {};
  const rounds = Object.entries(allNotes()[id]?.rounds ?? {}).flatMap(([number, seen]) => {
    if (!seen || +number > table.round) return [];
    const isPast = (/** @type {SeenDeal["positions"][0]} */ one) =>
      +number < table.round || !game || one.game < game || (one.game === game && one.ply <= ply);
    return [[number, { ...seen, positions: seen.positions.filter(isPast) }]];
  });
  note(id, { rounds: Object.fromEntries(rounds) });
}
