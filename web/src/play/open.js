// From a link to a save: the one in progress that the link describes, or a new one.

import {
  DAILY_PREFIX,
  FIRST_DAILIES,
  FIRST_DAY,
  LADDER,
  NEWEST_VERSION,
  TABLES,
} from "../../generated/constants.js";
import { downloadJson } from "../base/assets.js";
import { isDay, today } from "../base/days.js";
import { UserError } from "../base/errors.js";
import { t } from "../base/i18n.js";
import { findOpponent } from "../base/opponents.js";
import { settings } from "../base/settings.js";
import { ruleNames } from "../matches/labels.js";
import { chosenLevel } from "../matches/tables.js";
import { ask, python } from "../python/client.js";
import { askOrRecall } from "../python/prepared.js";
import { numberedPuzzle, triesAt } from "../storage/puzzles.js";
import { dealsAreSecret } from "../storage/ranked.js";
import { allows, inProgress, newSave, randomHex, rankedId } from "../storage/save.js";
import { allSaves, loadSave } from "../storage/saves.js";
import { notify } from "../ui/notices.js";
import { prefetchComputer } from "./computer.js";

/** @import {Reply, Save} from "../base/types.js" */
/**
 * @typedef {object} GameOptions
 * @property {string} mode
 * @property {string} [level]
 * @property {string} [seed]
 * @property {string} [date]
 * @property {string} [rules]
 * @property {string} [levels]
 * @property {number | string} [seats]
 * @property {number | string} [pack]
 * @property {number | string} [number]
 * @property {number | string} [first]
 */

/** @param {URLSearchParams} params @returns {GameOptions} */
function readLink(params) {
  /** @param {string} name */
  const text = (name) => params.get(name)?.trim().toLowerCase() || undefined;
  /** @param {string} name */
  const number = (name) => (/^\d{1,9}$/.test(text(name) ?? "") ? Number(text(name)) : text(name));
  const mode = text("play") ?? "match";
  const date = text("date") ?? (mode === "daily" ? today() : undefined);
  if (text("seed")?.startsWith(DAILY_PREFIX)) throw new UserError({ key: "error.daily_seed" });
  if (date && !isDay(date)) throw new UserError({ key: "error.field", field: "date" });
  if (date && (date > today() || date < FIRST_DAY)) throw new UserError({ key: "error.no_daily" });
  const opponents = `${text("level") ?? ""} ${text("levels") ?? ""}`.split(/[ ,]+/);
  const stranger = opponents.find((name) => name && !findOpponent(name));
  if (stranger)
    throw new UserError({ key: "error.level", text: LADDER.map(({ level }) => level).join(", ") });
  const table = { seats: number("seats"), pack: number("pack") };
  if (!TABLES.some(([seats]) => seats === (table.seats ?? seats)))
    throw new UserError({ key: "error.seats" });
  if (!TABLES.some(([, pack]) => pack === (table.pack ?? pack)))
    throw new UserError({ key: "error.pack" });
  if (date && ((table.seats ?? 2) !== 2 || (table.pack ?? 36) !== 36))
    throw new UserError({ key: "error.daily_table" });
  const oneGame = mode !== "puzzle" && (text("number") || text("first"));
  return {
    mode: oneGame ? "game" : date && mode === "match" ? "daily" : mode,
    level: findOpponent(text("level") ?? "")?.level ?? text("level"),
    levels: text("levels"),
    ...table,
    seed: date ? DAILY_PREFIX + date : text("seed"),
    date,
    rules: date ? "" : text("rules"),
    number: number("number"),
    first: number("first"),
  };
}

/** @param {Save} save @param {GameOptions} options */
function fits({ record, summary }, options) {
  const rules = (options.rules ?? "").split(/[ ,]+/).filter((name) => name && name !== "classic");
  const levels = options.levels?.split(/[ ,]+/).map((name) => findOpponent(name)?.level) ?? [];
  return (
    (summary.rules.seats ?? 2) === (options.seats ?? 2) &&
    (summary.rules.pack ?? 36) === (options.pack ?? 36) &&
    `${summary.levels ?? []}` === `${levels}` &&
    summary.mode === options.mode &&
    summary.level === (options.level ?? summary.level) &&
    record.seed === (options.seed ?? (summary.date ? null : record.seed)) &&
    `${ruleNames(summary.rules).sort()}` === `${rules.sort()}` &&
    (record.number ?? 1) === (options.number ?? 1) &&
    record.games[0]?.first === options.first
  );
}

/** The computer that plays a day's daily, or any other game. @param {string} [date] */
const versionOn = (date) =>
  Object.entries(FIRST_DAILIES).findLast(([, first]) => date && first <= date)?.[0] ??
  NEWEST_VERSION;

/** The opening that the build worked out. @param {string} date @param {string} level */
async function preparedOpening(date, level) {
  const file = ASSETS.openings[date.slice(0, 7)];
  const opening = file && (await downloadJson(file).catch(() => null))?.[date]?.[level];
  return opening?.record ? opening : new Promise(() => {});
}

/** @param {GameOptions} options @param {string} kind @returns {Promise<Reply>} */
function deal(options, kind) {
  const level = options.level ?? (options.date ? settings.level : chosenLevel());
  const seed = options.date ? undefined : (options.seed ?? randomHex(8));
  const prepared =
    !python.ready && options.mode === "daily" && preparedOpening(options.date ?? "", level);
  const several = options.rules?.includes("several");
  prefetchComputer(versionOn(options.date), level, { ...options, several });
  const dealt = ask({ do: "start", ...options, level, seed, kind });
  return prepared ? Promise.race([prepared, dealt]) : dealt;
}

/** A day's deals are first seen in the ranked attempt, whatever the link asks for. @param {GameOptions} options */
async function rankedAttempt(options) {
  const id = rankedId(options.date ?? "");
  const ranked = await loadSave(id);
  if (options.mode !== "daily") notify(t("daily.ranked_first"));
  else if (ranked && options.level && options.level !== ranked.summary.level)
    notify(t("daily.same_attempt"));
  const daily = { mode: "daily", date: options.date, level: options.level };
  return ranked ?? newSave(await deal(daily, "ranked"), "ranked", id);
}

/** @param {{date: string} | {number: number | string}} which */
async function puzzle(which) {
  const id = "date" in which ? `puzzle/${which.date}` : numberedPuzzle(which.number);
  const tries = triesAt(await allSaves(), id);
  const fresh = async () =>
    newSave(
      await ask({ do: "puzzle", ...which }),
      "puzzle",
      tries.length ? `${id}/${randomHex(4)}` : id,
    );
  return tries.find(inProgress) ?? fresh();
}

async function guidedGame() {
  const latest = (await allSaves()).find((save) => save.kind === "tutorial");
  if (latest && inProgress(latest)) return latest;
  return newSave(await askOrRecall({ do: "start", kind: "tutorial" }), "tutorial");
}

/** Whether coming back to this address should lead home, and deal nothing unasked. @param {Save} save @param {URLSearchParams} params */
const hasLapsed = ({ abandoned, summary }, params) =>
  abandoned ||
  (summary.mode === "daily" && summary.over && !params.has("date") && summary.date !== today());

/**
 * A new save is not stored yet, in case the player has left while it was being dealt.
 * @param {URLSearchParams} params
 * @returns {Promise<Save | null>} null if the save that this address held is over and done with
 */
export async function saveFor(params) {
  const pinned = history.state?.save && (await loadSave(history.state.save));
  if (pinned && hasLapsed(pinned, params)) return null;
  if (pinned) {
    const { date } = pinned.summary;
    const peeks = !allows(pinned).ranked && (await dealsAreSecret(date));
    if (!peeks) return pinned;
    if (date && date <= today()) return rankedAttempt({ mode: "game", date });
  }
  const options = readLink(params);
  if (options.mode === "puzzle")
    return puzzle(options.number ? { number: options.number } : { date: options.date ?? today() });
  if (options.mode === "tutorial") return guidedGame();
  if (await dealsAreSecret(options.date)) return rankedAttempt(options);
  const open = (await allSaves()).find(
    (save) => save.kind === "play" && inProgress(save) && fits(save, options),
  );
  return (!history.state?.fresh && open) || newSave(await deal(options, "play"), "play");
}
