// The table that the player has set up, and who sits at it.

import { LADDER, LEVELS, RULE_NAMES, TABLES } from "../../../generated/constants.js";
import { rungOf } from "../../base/opponents.js";
import { settings } from "../../base/settings.js";

/** @typedef {Record<string, string | boolean>} TableChoice `seats`, `pack`, and a switch for each rule */

export const SWITCHES = Object.keys(RULE_NAMES);
const CLASSIC = {
  seats: "2",
  pack: "36",
  ...Object.fromEntries(SWITCHES.map((name) => [name, false])),
};

/** @type {Record<string, TableChoice>} */
export const PRESETS = {
  two: CLASSIC,
  three: { ...CLASSIC, seats: "3" },
  teams: { ...CLASSIC, seats: "4", teams: true },
  transfer: { ...CLASSIC, transfer: true, several: true },
};

/** With fewer than four, everyone is a neighbour. @param {TableChoice} choice */
export const isPossible = ({ seats, pack, teams, neighbours }) =>
  TABLES.some((table) => `${table}` === `${[seats, pack, teams]}`) &&
  !(neighbours && Number(seats) < 4);

/** The stored choice, less whatever its number of seats rules out. @returns {TableChoice} */
export function chosenTable() {
  /** @type {TableChoice} */
  let choice = { ...CLASSIC, seats: settings.seats };
  for (const name of ["pack", ...SWITCHES]) {
    const tried = { ...choice, [name]: settings[name] ?? false };
    if (isPossible(tried)) choice = tried;
  }
  return choice;
}

/** @param {TableChoice} choice */
export const presetOf = (choice) =>
  Object.keys(PRESETS).find((name) =>
    Object.keys(CLASSIC).every((key) => PRESETS[name]?.[key] === choice[key]),
  );

/** As a record spells them. @param {TableChoice} choice @returns {Record<string, number | boolean>} */
export const rulesOf = (choice) =>
  Object.assign(
    {},
    choice.seats !== CLASSIC.seats && { seats: Number(choice.seats) },
    choice.pack !== CLASSIC.pack && { pack: Number(choice.pack) },
    ...Object.entries(RULE_NAMES).map(([name, rule]) => choice[name] && rule),
  );

/** For all but the daily. */
export const chosenLevel = () => settings.opponent || settings.level;

/** Every level, the nearest in strength first. @param {string} chosen */
const nearestTo = (chosen) =>
  LADDER.map(({ level }, at) => ({ level, distance: Math.abs(at - rungOf(chosen)) }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ level }) => level);

/** The settings that choose an opponent, and for the daily the nearest that plays it. @param {string} opponent */
export function choosing(opponent) {
  return { opponent, level: nearestTo(opponent).find((level) => LEVELS.includes(level)) };
}

/** What Match and New Game deal. */
export function chosenGame() {
  const rules = rulesOf(chosenTable());
  const levels = settings.mixed && rules.seats ? chosenOpponents(Number(rules.seats)) : [];
  return { level: chosenLevel(), levels, rules };
}

/** From seat 1 on: the chosen opponent, and in mixed company those nearest to it. @param {number} seats */
export function chosenOpponents(seats) {
  const nearest = nearestTo(chosenLevel()).slice(0, seats - 1);
  return settings.mixed ? nearest : nearest.fill(chosenLevel());
}
