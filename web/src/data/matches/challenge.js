// A daily's result as a link, and what such a link claims. Nothing in it is verified.

import {
  LADDER,
  LEVELS,
  MATCH_POINTS,
  MAX_GAMES,
  MAX_NAME,
  WINNING_POINTS,
  WINS_NEEDED,
} from "../../../generated/constants.js";
import { hasDaily, isDay, today } from "../../base/days.js";
import { t } from "../../base/i18n.js";
import { opponentName } from "../../base/opponents.js";
import { profile } from "../player/profile.js";
import { isInTime } from "../saves/save.js";
import { query } from "./links.js";

/** @import {GameResult, Match} from "../../base/types.js" */

/**
 * @typedef {object} Claim
 * @property {string} name empty if the sender chose none
 * @property {string} date
 * @property {string} level
 * @property {"practice" | "assisted" | null} playedAs how it was played, if not as a first attempt
 * @property {Pick<GameResult, "outcome" | "points">[]} games
 * @property {number} score
 * @property {string} [id] tells the sender's own link from a friend's with the same score
 * @property {string} [playedLike] an opponent's id
 * @property {number} [answers] the score that it answers
 */

const MARKS = ["l", "d", ...WINNING_POINTS.map((points) => `w${points}`)];
/** @type {Record<string, GameResult["outcome"]>} */
const OUTCOMES = { w: "won", l: "lost", d: "drawn" };

/** @param {Match} save @returns {Claim} */
export function claimOf(save) {
  const { date, level, assisted, results, score } = save.summary;
  const playedAs = assisted ? "assisted" : isInTime(save) ? null : "practice";
  const id = (save.started ?? 0).toString(36).slice(-5);
  const more = { id, playedLike: save.playedLike ?? undefined };
  return {
    name: profile().name,
    date: date ?? "",
    level,
    playedAs,
    games: results,
    score,
    ...more,
  };
}

/** @param {Claim} claim */
const marksOf = ({ games }) =>
  games.map(({ outcome, points }) => `${outcome[0]}${points || ""}`).join("-");

/** An older link has no id, and is known by its name, if that. @param {Claim} one @param {Claim} other */
export const isSameResult = (one, other) =>
  `${[one.date, one.level, marksOf(one)]}` === `${[other.date, other.level, marksOf(other)]}` &&
  (one.id && other.id ? one.id === other.id : !one.name || one.name === other.name);

/** The date is first and the score last, so that a cut link keeps its day and claims nothing. @param {Claim} claim */
export function challengeLink(claim) {
  const { name, date, level, playedAs, score, id, playedLike, answers } = claim;
  const about = { as: playedAs, from: name, id, like: playedLike, to: answers };
  return query({ challenge: date, level, ...about, games: marksOf(claim), score });
}

/** @param {string} text @param {number} score */
function wholeMatch(text, score) {
  const marks = text.split("-");
  if (marks.length > MAX_GAMES || !marks.every((mark) => MARKS.includes(mark))) return null;
  const games = marks.map((mark) => ({
    outcome: OUTCOMES[mark.charAt(0)] ?? "drawn",
    points: Number(mark.slice(1)),
  }));
  const count = (/** @type {string} */ kind) => games.filter((g) => g.outcome === kind).length;
  const last = games.at(-1)?.outcome;
  const [winner, loser] = last === "won" ? ["won", "lost"] : ["lost", "won"];
  const ended = last !== "drawn" && count(winner) === WINS_NEEDED && count(loser) < WINS_NEEDED;
  const total = games.reduce((sum, { points }) => sum + points, last === "won" ? MATCH_POINTS : 0);
  return ended && total === score ? games : null;
}

/** With nothing that could turn or hide the text round it. @param {string} text */
function shownName(text) {
  const plain = text.slice(0, 8 * MAX_NAME).replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, " ");
  // A regional flag's invisible tags go with the character before them.
  return (plain.trim().match(/.[\u{e0020}-\u{e007f}]*/gu) ?? []).slice(0, MAX_NAME).join("");
}

/** Whatever can be made of the link: today's daily, at the least. @param {URLSearchParams} params */
export function readChallenge(params) {
  const text = (/** @type {string} */ name) => params.get(name)?.trim().toLowerCase() ?? "";
  const day = text("challenge");
  const dated = hasDaily(day);
  const level = LEVELS.find((name) => name === text("level"));
  const score = Number.parseInt(text("score"), 10); // a chat may add a full stop
  const games = wholeMatch(text("games"), score);
  const playedAs = /** @type {const} */ (["practice", "assisted"]).find((as) => as === text("as"));
  const name = shownName(params.get("from") ?? "");
  const more = {
    id: /^[0-9a-z]{1,8}$/.exec(text("id"))?.[0],
    playedLike: LADDER.find(({ id }) => id === text("like"))?.id,
    answers: /^\d{1,3}$/.test(text("to")) ? Number(text("to")) : undefined,
  };
  /** @type {Claim | null} */
  const claim =
    dated && level && games
      ? { name, date: day, level, playedAs: playedAs ?? null, games, score, ...more }
      : null;
  return {
    date: dated ? day : today(),
    level,
    claim,
    early: !dated && isDay(day) && day > today(),
  };
}

/** @param {string} [link] */
export const claimIn = (link) => readChallenge(new URLSearchParams(link)).claim;

/** The friend's result that was last opened beside this save. @param {Match} save */
export function rivalOf(save) {
  const claim = claimIn(save.challenge);
  return claim?.date === save.summary.date && !isSameResult(claim, claimOf(save)) ? claim : null;
}

/** Isolated, so that a right-to-left name leaves the sentence in order. @param {Claim} claim */
export const senderOf = ({ name }) => (name ? `\u2068${name}\u2069` : t("challenge.friend"));

/** @param {Claim} mine @param {Claim} theirs */
export function levelsDiffer(mine, theirs) {
  const [yours, level] = [mine, theirs].map((claim) => opponentName(claim.level));
  return t("challenge.levels", { yours, level, name: senderOf(theirs), score: theirs.score });
}
