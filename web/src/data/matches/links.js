// Addresses within the site, relative to its folder.

import { ruleNames } from "./labels.js";

/** @import {GameRecord, LinkedPosition, Match, Save, Summary} from "../../base/types.js" */

/** @param {Record<string, string | number | null | undefined>} fields */
export function query(fields) {
  const given = Object.entries(fields).filter(([, value]) => value || value === 0);
  const params = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return `?${params}`.replaceAll("%2C", ",");
}

/** The part of a link that chooses a table. @param {Pick<Summary, "rules" | "levels">} table */
export const tableFields = ({ rules, levels }) => ({
  seats: Number(rules.seats) || null,
  pack: Number(rules.pack) || null,
  rules: ruleNames(rules).join(),
  levels: levels.join(),
});

/** Gives a friend the same deals: the whole match, or one game. @param {Pick<Save, "record" | "summary">} save @param {{number: number, first?: number}} [game] */
export function dealsLink({ record, summary }, game) {
  const deals = summary.date ? { date: summary.date } : { seed: record.seed };
  const single = game ?? (summary.mode === "game" ? summary.results[0] : undefined);
  return query({
    play: single ? "game" : summary.mode,
    ...deals,
    // Only an invitation, which asks first, may choose the level of a friend's ranked attempt.
    level: summary.date ? null : summary.level,
    ...tableFields(summary),
    number: single?.number,
    first: single?.first,
  });
}

/** Fresh deals at a table. @param {Pick<Summary, "mode" | "level" | "levels" | "rules">} table @param {Parameters<typeof query>[0]} [more] */
export const playLink = (table, more) =>
  query({ play: table.mode, level: table.level, ...tableFields(table), ...more });

/** @param {Match} save @param {number} game */
export const reviewLink = (save, game) => query({ view: "review", id: save.id, game });

/**
 * @param {{save: Save, game: number, ply: number}} fault
 * @param {string} set to go on with: a habit, "game", or "due" for those begun and due again
 */
export const practiceLink = ({ save, game, ply }, set) =>
  query({ view: "practice", id: save.id, game, ply, set });

/** @param {{id?: string}} save with no id, the link needs the record's fragment @param {number} game @param {number} ply */
export const analysisLink = ({ id }, game, ply) => query({ view: "analysis", id, game, ply });

/** Data travels in the fragment, which no server sees. @param {string} name @param {unknown} data */
export function fragment(name, data) {
  const bytes = new TextEncoder().encode(JSON.stringify(data));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const safe = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `#${name}=${safe}`;
}

/** @param {GameRecord} record @param {number} game */
export const replayLink = (record, game) =>
  query({ view: "review", game }) + fragment("record", record);

/** @param {LinkedPosition} position */
export const positionLink = (position) => `?view=analysis${fragment("position", position)}`;

/** @param {string} hash */
export const linkedRecord = (hash) => linkedFile("record", hash);

/**
 * A fragment's data as plain base64, or null if it is damaged. A messenger may add punctuation.
 * @param {string} name @param {string} hash
 */
export function linkedFile(name, hash) {
  const safe = new RegExp(`^#${name}=([\\w-]+)=*[.,;:!?)]*$`).exec(hash)?.[1];
  if (!safe || safe.length % 4 === 1) return null;
  return safe
    .replaceAll("-", "+")
    .replaceAll("_", "/")
    .padEnd(4 * Math.ceil(safe.length / 4), "=");
}
