// From a link to a save: the one in progress that the link describes, or a new one.

import { downloadJson } from "../assets.js";
import { askCoach } from "../coach/load.js";
import { FIRST_DAY, isDay, today } from "../days.js";
import { ask, engine } from "../engine/client.js";
import { t } from "../i18n.js";
import { Problem } from "../problem.js";
import { dealsAreSecret } from "../storage/ranked.js";
import { allSaves, changeSave, loadSave } from "../storage/saves.js";
import { settings } from "../storage/settings.js";
import { inProgress, isRealPlay, newSave, randomHex, rankedId } from "../storage/shape.js";
import { ruleNames } from "../ui/labels.js";
import { notify } from "../ui/notices.js";

/** @import {Reply, Save} from "../types.js" */
/**
 * @typedef {object} Wish
 * @property {string} mode
 * @property {string} [level]
 * @property {string} [seed]
 * @property {string} [date]
 * @property {string} [rules]
 * @property {number | string} [number]
 * @property {number | string} [first]
 */

/** If another tab got there first, its save wins. @param {Save} save */
export const store = (save) => changeSave(save.id, (current) => current ?? save);

/** @param {URLSearchParams} params @returns {Wish} */
function readLink(params) {
  /** @param {string} name */
  const text = (name) => params.get(name)?.trim().toLowerCase() || undefined;
  /** @param {string} name */
  const number = (name) => (/^\d{1,9}$/.test(text(name) ?? "") ? Number(text(name)) : text(name));
  const mode = text("play") ?? "match";
  const date = text("date") ?? (mode === "daily" ? today() : undefined);
  if (text("seed")?.startsWith("daily/")) throw new Problem({ key: "error.daily_seed" });
  if (date && !isDay(date)) throw new Problem({ key: "error.field", field: "date" });
  if (date && (date > today() || date < FIRST_DAY)) throw new Problem({ key: "error.no_daily" });
  const oneGame = text("number") || text("first");
  return {
    mode: oneGame ? "game" : date && mode === "match" ? "daily" : mode,
    level: text("level"),
    seed: date ? `daily/${date}` : text("seed"),
    date,
    rules: date ? "" : text("rules"),
    number: number("number"),
    first: number("first"),
  };
}

/** @param {Save} save @param {Wish} wish */
function fits({ record, summary }, wish) {
  const rules = (wish.rules ?? "").split(/[ ,]+/).filter((name) => name && name !== "classic");
  return (
    summary.mode === wish.mode &&
    summary.level === (wish.level ?? summary.level) &&
    record.seed === (wish.seed ?? (summary.date ? null : record.seed)) &&
    `${ruleNames(summary.rules).sort()}` === `${rules.sort()}` &&
    (record.number ?? 1) === (wish.number ?? 1) &&
    record.games[0]?.first === wish.first
  );
}

/** The opening that the build worked out. @param {string} date @param {string} level */
async function preparedOpening(date, level) {
  const file = ASSETS.openings[date.slice(0, 7)];
  const opening = file && (await downloadJson(file).catch(() => null))?.[date]?.[level];
  return opening?.record ? opening : new Promise(() => {});
}

/** @param {Wish} wish @param {Save["kind"]} kind @returns {Promise<Reply>} */
function deal(wish, kind) {
  const level = wish.level ?? settings.level;
  const seed = wish.date ? undefined : (wish.seed ?? randomHex(8));
  const prepared =
    !engine.ready && wish.mode === "daily" && preparedOpening(wish.date ?? "", level);
  const dealt = ask({ do: "start", ...wish, level, seed, kind });
  return prepared ? Promise.race([prepared, dealt]) : dealt;
}

/** A day's deals are first seen in the ranked attempt, whatever the link asks for. @param {Wish} wish */
async function rankedAttempt(wish) {
  const id = rankedId(wish.date ?? "");
  const ranked = await loadSave(id);
  if (wish.mode !== "daily") notify(t("daily.ranked_first"));
  else if (ranked && wish.level && wish.level !== ranked.summary.level)
    notify(t("daily.same_attempt"));
  const daily = { mode: "daily", date: wish.date, level: wish.level };
  return ranked ?? newSave(await deal(daily, "ranked"), "ranked", id);
}

/** @param {string} date */
async function puzzle(date) {
  const id = `puzzle/${date}`;
  const tries = (await allSaves()).filter((save) => save.id.startsWith(id));
  const fresh = async () =>
    newSave(
      await askCoach({ do: "puzzle", date }),
      "puzzle",
      tries.length ? `${id}/${randomHex(4)}` : id,
    );
  return tries.find(inProgress) ?? fresh();
}

async function guidedGame() {
  const latest = (await allSaves()).find((save) => save.kind === "tutorial");
  if (latest && inProgress(latest)) return latest;
  return newSave(await askCoach({ do: "start", kind: "tutorial" }), "tutorial");
}

/** Whether coming back to this address should lead home, and deal nothing unasked. @param {Save} save @param {URLSearchParams} params */
const isOutlived = ({ abandoned, summary }, params) =>
  abandoned ||
  (summary.mode === "daily" && summary.over && !params.has("date") && summary.date !== today());

/**
 * A new save is not stored yet, in case the player has left while it was being dealt.
 * @param {URLSearchParams} params
 * @returns {Promise<Save | null>} null if the save that this address held is over and done with
 */
export async function saveFor(params) {
  const pinned = history.state?.save && (await loadSave(history.state.save));
  if (pinned && isOutlived(pinned, params)) return null;
  if (pinned) {
    const { date } = pinned.summary;
    const peeks = pinned.kind !== "ranked" && (await dealsAreSecret(date));
    if (!peeks) return pinned;
    if (date && date <= today()) return rankedAttempt({ mode: "game", date });
  }
  const wish = readLink(params);
  if (wish.mode === "puzzle") return puzzle(wish.date ?? today());
  if (wish.mode === "tutorial") return guidedGame();
  if (await dealsAreSecret(wish.date)) return rankedAttempt(wish);
  const open = (await allSaves()).find(
    (save) => isRealPlay(save) && inProgress(save) && fits(save, wish),
  );
  return (!history.state?.fresh && open) || newSave(await deal(wish, "play"), "play");
}
