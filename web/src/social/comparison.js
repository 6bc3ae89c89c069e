// The player's daily beside a friend's, game by game.

import { t } from "../base/i18n.js";
import { emblem } from "../cards/emblems.js";
import { query } from "../matches/links.js";
import { h } from "../ui/dom.js";
import { go } from "../ui/router.js";
import { button } from "../ui/widgets.js";
import { challengeLink, claimOf } from "./challenge.js";

/** @import {Claim} from "./challenge.js" */
/** @import {Save} from "../base/types.js" */

/** Isolated, so that a right-to-left name leaves the sentence in order. @param {Claim} claim */
export const senderOf = ({ name }) => (name ? `\u2068${name}\u2069` : t("challenge.friend"));

/** @param {Claim} claim */
export const conditionsOf = ({ level, playedAs }) =>
  [t(`level.${level}`), ...(playedAs ? [t(`tag.${playedAs}`)] : [])].join(" · ");

/** @param {Claim["games"][number]} game */
export const gameMark = ({ outcome, points }) =>
  h(
    "span",
    { class: "mark" },
    emblem(outcome),
    h("span", { class: "unseen" }, `${t(`outcome.${outcome}`)} `),
    points,
  );

/** Deals the day, or goes on with it, with the friend's score in view. @param {Claim} claim */
export const takeUp = (claim, replace = false) =>
  go(query({ play: "daily", date: claim.date, level: claim.level }), {
    challenge: challengeLink(claim),
    replace,
  });

/** @param {Claim} mine @param {Claim} theirs */
export function levelsDiffer(mine, theirs) {
  const [yours, level] = [mine.level, theirs.level].map((name) => t(`level.${name}`));
  return t("challenge.levels", { yours, level, name: senderOf(theirs), score: theirs.score });
}

/** @param {Claim} mine @param {Claim} theirs */
function sideBySide(mine, theirs) {
  /** @param {string} label @param {(claim: Claim) => import("../ui/dom.js").Child} cell */
  const line = (label, cell) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      ...[mine, theirs].map((c) => h("td", {}, cell(c))),
    );
  /** @param {string} name @param {Claim} claim */
  const heading = (name, { playedAs }) =>
    h("th", { scope: "col" }, name, playedAs && h("small", {}, t(`tag.${playedAs}`)));
  /** @param {Claim} claim */
  const bonus = ({ games, score }) => games.reduce((left, { points }) => left - points, score);
  const games = Array.from({ length: Math.max(mine.games.length, theirs.games.length) }, (_, at) =>
    line(t("place.game", { number: at + 1 }), ({ games }) =>
      games[at] ? gameMark(games[at]) : "–",
    ),
  );
  const names = [heading(t("challenge.you"), mine), heading(senderOf(theirs), theirs)];
  return h(
    "table",
    {},
    h("thead", {}, h("tr", {}, h("td"), ...names)),
    h("tbody", {}, ...games, line(t("mode.match"), bonus)),
    h(
      "tfoot",
      {},
      line(t("bar.score"), ({ score }) => score),
    ),
  );
}

/** @param {Save} save @param {Claim} theirs */
export function comparison(save, theirs) {
  const mine = claimOf(save);
  const lead = mine.score - theirs.score;
  const verdict = lead ? `challenge.${lead > 0 ? "ahead" : "behind"}` : "challenge.tie";
  const parts =
    mine.level === theirs.level
      ? [h("h3", {}, t(verdict, { count: Math.abs(lead) })), sideBySide(mine, theirs)]
      : [
          h("p", {}, levelsDiffer(mine, theirs)),
          button(t("challenge.practise", { level: t(`level.${theirs.level}`) }), () =>
            takeUp(theirs),
          ),
        ];
  const caveat = h("p", { class: "aside" }, t("challenge.unverified"));
  return h("div", { class: "comparison" }, ...parts, caveat);
}
