// The ladder's opponents. Links and records know three of them by their levels.

import { LADDER } from "../../generated/constants.js";
import { hasText, say, t } from "./i18n.js";

/** @import {Message, Position} from "./types.js" */

/** @typedef {(typeof LADDER)[number]} Opponent */

/** @param {string} name a level or an id */
export const findOpponent = (name) => LADDER.find(({ id, level }) => name === level || name === id);

/** Its place on the ladder, from 0 for the weakest. @param {string} [name] a level */
export const rungOf = (name) => LADDER.findIndex(({ level }) => level === name);

/** @param {string} level */
export const opponentName = (level) => t(`opponent.${findOpponent(level)?.id ?? level}`);

/** A name for every seat, with namesakes numbered. @param {string[]} levels from seat 1 on */
export function seatNames(levels) {
  const others = levels.map((level, seat) => {
    const earlier = levels.slice(0, seat).filter((other) => other === level).length;
    const alone = !earlier && levels.lastIndexOf(level) === seat;
    return alone ? opponentName(level) : `${opponentName(level)}\u00a0${earlier + 1}`;
  });
  return [t("you"), ...others];
}

/** A person's name is isolated, so that its direction cannot turn the sentence round it. @param {Pick<Position, "seats">} position */
export function namesAt({ seats }) {
  const usual = seatNames(seats.slice(1).map(({ level }) => level));
  return usual.map((text, at) => (seats[at]?.name ? `\u2068${seats[at].name}\u2069` : text));
}

/** With the name of the seat that it is about. @param {Message} message @param {string[]} names */
export const named = (message, names) => ({ ...message, name: names[message.seat ?? 1] });

/** @param {Pick<Position, "seats">} position @param {Message} message about a seat at that table */
export const sayAt = (position, message) => say(named(message, namesAt(position)));

/** In the opponent's own words, if it has any. @param {string} level @param {string} words */
export function lineOf(level, words) {
  const own = `say.${findOpponent(level)?.id}.${words}`;
  return t(hasText(own) ? own : `say.${words}`);
}
