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

const [KEPT_TABLES, KEPT_ROUNDS] = [16, 4];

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

/** Notes the hand whenever it has gained a card. @param {string} id @param {TableForPage} table */
export function witness(id, { state, round, seat, seed_hash, screen }) {
  const { given, rounds = {} } = allNotes()[id] ?? {};
  const old = rounds[round];
  // What is first seen once all is over proves nothing.
  if (!old && state === "over") return;
  const { game, ply, hand, turned } = screen;
  const seen = old ?? { seat, hash: seed_hash, hands: [], contribution: given };
  const last = seen.hands.at(-1);
  if (last?.game === game && hand.every((card) => last.hand.includes(card))) return;
  const earlier = Object.entries(rounds).filter(([number]) => +number > round - KEPT_ROUNDS);
  const hands = [...seen.hands, { game, ply, hand, turned }];
  note(id, {
    given: old ? given : undefined,
    rounds: { ...Object.fromEntries(earlier), [round]: { ...seen, hands } },
  });
}

/** When the server has gone back in time, the same cards may be drawn by others. @param {string} id @param {TableState | TableForPage} table */
export function forgetLater(id, table) {
  const { game = 0, ply = 0 } = "screen" in table ? table.screen : {};
  const rounds = Object.entries(allNotes()[id]?.rounds ?? {}).flatMap(([number, seen]) => {
    if (!seen || +number > table.round) return [];
    const isPast = (/** @type {SeenDeal["hands"][0]} */ one) =>
      +number < table.round || !game || one.game < game || (one.game === game && one.ply <= ply);
    return [[number, { ...seen, hands: seen.hands.filter(isPast) }]];
  });
  note(id, { rounds: Object.fromEntries(rounds) });
}
