// From a link to a save: the one in progress that the link describes, or a new one.

import { FIRST_DAILIES, LEVELS, NEWEST_VERSION } from "../../../generated/constants.js";
import { downloadJson } from "../../base/assets.js";
import { hasDaily, isDay, today, zoneNow } from "../../base/days.js";
import { UserError } from "../../base/errors.js";
import { t } from "../../base/i18n.js";
import { findOpponent } from "../../base/opponents.js";
import { settings } from "../../base/settings.js";
import { ruleNames } from "../../data/matches/labels.js";
import { chosenLevel } from "../../data/matches/tables.js";
import { dailyPuzzle, numberedPuzzle, triesAt } from "../../data/player/puzzles.js";
import { ask, python } from "../../data/python/client.js";
import { askOrRecall } from "../../data/python/prepared.js";
import { dealsAreSecret } from "../../data/saves/ranked.js";
import { allows, inProgress, newSave, randomHex, rankedId } from "../../data/saves/save.js";
import { listSaves, loadSave } from "../../data/saves/saves.js";
import { notify } from "../../ui/notices.js";
import { prefetchComputer } from "./computer.js";

/** @import {Brief, ChosenPuzzle, Link, Reply, Save} from "../../base/types.js" */

/** Python checks the result. Only the page has a clock. @param {URLSearchParams} params @returns {Link} */
function readLink(params) {
  /** @param {string} name */
  const text = (name) => params.get(name)?.trim().toLowerCase() || undefined;
  /** @param {string} name */
  const number = (name) => (/^\d{1,9}$/.test(text(name) ?? "") ? Number(text(name)) : text(name));
  const mode = text("play") ?? "match";
  const date = text("date") ?? (mode === "daily" ? today() : undefined);
  if (date && isDay(date) && !hasDaily(date)) throw new UserError({ key: "error.no_daily" });
  const oneGame = mode !== "puzzle" && (text("number") || text("first"));
  return {
    mode: oneGame ? "game" : date && mode === "match" ? "daily" : mode,
    level: findOpponent(text("level") ?? "")?.level ?? text("level"),
    levels: text("levels"),
    seats: number("seats"),
    pack: number("pack"),
    seed: text("seed"),
    date,
    rules: date ? "" : text("rules"),
    number: number("number"),
    first: number("first"),
  };
}

/** @param {Brief} [brief] */
const reopened = (brief) => brief && loadSave(brief.id);

/** @param {Brief} save @param {Link} link */
function fits({ record, summary }, link) {
  const rules = (link.rules ?? "").split(/[ ,]+/).filter((name) => name && name !== "classic");
  const levels = link.levels?.split(/[ ,]+/).map((name) => findOpponent(name)?.level ?? name) ?? [];
  return (
    (summary.rules.seats ?? 2) === (link.seats ?? 2) &&
    (summary.rules.pack ?? 36) === (link.pack ?? 36) &&
    `${summary.levels}` === `${levels}` &&
    summary.mode === link.mode &&
    summary.level === (link.level ?? summary.level) &&
    summary.date === (link.date ?? null) &&
    (Boolean(link.date) || record.seed === (link.seed ?? record.seed)) &&
    `${ruleNames(summary.rules).sort()}` === `${rules.sort()}` &&
    (record.number ?? 1) === (link.number ?? 1) &&
    record.games[0]?.first === link.first
  );
}

/** The computer that plays a day's daily, or any other game. @param {string} [date] */
const versionOn = (date) =>
  Object.entries(FIRST_DAILIES).findLast(([, first]) => date && first <= date)?.[0] ??
  NEWEST_VERSION;

/** Only such a link can be opened before Python has checked it. @param {Link} link */
const isPlainDaily = ({ mode, date = "", level = settings.level, ...rest }) =>
  mode === "daily" &&
  isDay(date) &&
  LEVELS.includes(level) &&
  Object.values(rest).every((value) => value === undefined || value === "");

/** The opening that the build worked out. @param {string} date @param {string} level */
async function preparedOpening(date, level) {
  const file = ASSETS.openings[date.slice(0, 7)];
  const opening = file && (await downloadJson(file).catch(() => null))?.[date]?.[level];
  return opening?.record ? opening : new Promise(() => {});
}

/** @param {Link} link @param {string} kind @returns {Promise<Reply>} */
function deal(link, kind) {
  const level = link.level ?? (link.date ? settings.level : chosenLevel());
  const seed = link.seed ?? (link.date ? undefined : randomHex(8));
  const prepared =
    !python.ready.value && isPlainDaily(link) && preparedOpening(link.date ?? "", level);
  const several = link.rules?.includes("several");
  prefetchComputer(versionOn(link.date), level, { ...link, several });
  const dealt = ask({ do: "start", ...link, level, seed, kind });
  return prepared ? Promise.race([prepared, dealt]) : dealt;
}

/** A day's deals are first seen in the ranked attempt, whatever the link asks for. @param {Link} link */
async function rankedAttempt(link) {
  const id = rankedId(link.date ?? "");
  const ranked = await loadSave(id);
  if (link.mode !== "daily") notify(t("daily.ranked_first"));
  else if (ranked && link.level && link.level !== ranked.summary.level)
    notify(t("daily.same_attempt"));
  const daily = { mode: "daily", date: link.date, level: link.level };
  return ranked ?? { ...newSave(await deal(daily, "ranked"), "ranked", id), zone: zoneNow() };
}

/** @param {ChosenPuzzle} which */
async function puzzle(which) {
  const id = which.number ? numberedPuzzle(which.number) : dailyPuzzle(which.date ?? "");
  const tries = triesAt(await listSaves("puzzles"), id);
  const fresh = async () =>
    newSave(
      await ask({ do: "puzzle", ...which }),
      "puzzle",
      tries.length ? `${id}/${randomHex(4)}` : id,
    );
  return (await reopened(tries.find(inProgress))) ?? fresh();
}

async function guidedGame() {
  const [latest] = await listSaves("unkept", { count: 1 });
  const open = latest && inProgress(latest) && (await reopened(latest));
  return open || newSave(await askOrRecall({ do: "start", kind: "tutorial" }), "tutorial");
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
    if (date && hasDaily(date)) return rankedAttempt({ mode: "game", date });
  }
  const link = readLink(params);
  if (link.mode === "puzzle")
    return puzzle(link.number ? { number: link.number } : { date: link.date ?? today() });
  if (link.mode === "tutorial") return guidedGame();
  if (await dealsAreSecret(link.date)) {
    // A bad link must not use up the attempt. What a good one deals is neither shown nor stored.
    if (!isPlainDaily(link)) await ask({ do: "start", ...link });
    return rankedAttempt(link);
  }
  const open = history.state?.fresh ? [] : await listSaves("open");
  const found = await reopened(open.find((save) => save.kind === "play" && fits(save, link)));
  return found ?? newSave(await deal(link, "play"), "play");
}
