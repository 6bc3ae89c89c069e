// A result as a few lines of text that give no card away.

import { sharedUrl } from "../../base/assets.js";
import { t } from "../../base/i18n.js";
import { opponentName } from "../../base/opponents.js";
import { challengeLink, claimOf, rivalOf } from "../../data/matches/challenge.js";
import {
  conditionsOf,
  isForTwo,
  opponentsLabel,
  scoreOf,
  titleOf,
} from "../../data/matches/labels.js";
import { dealsLink, query } from "../../data/matches/links.js";
import { puzzleDay, puzzleOf } from "../../data/player/puzzles.js";
import { streakOn } from "../../data/player/streaks.js";
import { allows, isInTime } from "../../data/saves/save.js";
import { marginLabel } from "../shared/story.jsx";

/** @import {Save} from "../../base/types.js" */
/** @import {Totals} from "../../data/player/statistics.js" */

/** @typedef {{save: Save, totals?: Totals}} Shared */

const MARKS = { won: "👑", lost: "🃏", drawn: "🤝" };
/** @type {Record<string, string>} */
const ANIMALS = {
  mouse: "🐭",
  hare: "🐰",
  rooster: "🐓",
  hedgehog: "🦔",
  wolf: "🐺",
  goat: "🐐",
  fox: "🦊",
  bear: "🐻",
};

/** @param {Save} save */
export const isChallenge = ({ summary }) => summary.mode === "daily" && summary.over;

/** The friend whom this result answers. An answer is not answered in its turn. @param {Save} save */
export function answered(save) {
  const [rival, { level, score }] = [isChallenge(save) ? rivalOf(save) : null, save.summary];
  return rival?.level === level && rival.answers !== score ? rival : null;
}

/** @param {Save} save */
function linkOf(save) {
  const { summary } = save;
  if (isChallenge(save)) return challengeLink({ ...claimOf(save), answers: answered(save)?.score });
  // A link straight to the deals would begin the friend's ranked attempt unasked.
  if (summary.mode === "daily") return query({ challenge: summary.date, level: summary.level });
  return dealsLink(save, summary.over ? undefined : summary.results.at(-1));
}

/** A first try needs no saying. @param {Save} save */
export function headingOf(save) {
  const against = t("challenge.against", { name: opponentsLabel(save.summary) });
  const conditions = isInTime(save) ? [] : conditionsOf(save);
  return [
    titleOf(save),
    isForTwo(save) ? against : opponentsLabel(save.summary),
    ...conditions,
  ].join(" · ");
}

/** What is told beside the score, once the match is over. @param {Shared} shared */
export function factsOf({ save, totals }) {
  const { over, mode, date } = save.summary;
  const like = over && mode !== "game" ? save.playedLike : null;
  const accuracy =
    over && typeof save.accuracy === "number" ? Math.round(save.accuracy) : undefined;
  const streak = totals && allows(save).ranked ? streakOn(totals, date ?? "") : 0;
  const exactness = accuracy !== undefined && t("share.accuracy", { percent: accuracy });
  const play = [like && t("share.like", { name: opponentName(like) }), exactness];
  const luck = [
    over && save.hardScore !== undefined && t("share.hard", { score: save.hardScore }),
    streak > 1 && t("streak.days", { count: streak }),
  ];
  const lines = [play, luck].map((parts) => parts.filter(Boolean).join(" · "));
  return { like, accuracy, streak, lines };
}

/** @param {Save} save @param {string} date */
function puzzleText(save, date) {
  const { wins, assisted } = save.summary;
  const solved = assisted ? "helped" : save.id === puzzleOf(save.id) ? "first" : "later";
  return [
    `${t("title")} · ${titleOf(save)}`,
    wins[0] ? `🧩 ${t(`share.puzzle_${solved}`)}` : `🃏 ${t("share.puzzle_failed")}`,
    sharedUrl(query({ play: "puzzle", date })),
  ];
}

/** @param {Shared} shared */
function matchText(shared) {
  const { save } = shared;
  const [
    rival,
    {
      like,
      lines: [play, luck],
    },
  ] = [answered(save), factsOf(shared)];
  const games = save.summary.results
    .map((game) => MARKS[game.outcome] + (isForTwo(save) ? marginLabel(game) : ""))
    .join(" ");
  return [
    `${t("title")} · ${headingOf(save)}`,
    `${scoreOf(save)} · ${isForTwo(save) ? t("share.margins", { games }) : games}`,
    like ? `${ANIMALS[like]} ${play}` : play,
    luck,
    rival && t("share.answer", { name: rival.name || t("challenge.friend"), score: rival.score }),
    sharedUrl(linkOf(save)),
  ];
}

/** @param {Shared} shared */
export function textOf(shared) {
  const day = puzzleDay(shared.save.id);
  return (day ? puzzleText(shared.save, day) : matchText(shared)).filter(Boolean).join("\n");
}
