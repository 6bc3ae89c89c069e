// The daily's calendar. Days are UTC, written YYYY-MM-DD.

import { FIRST_DAY, OPEN_DAYS } from "../../generated/constants.js";

const DAY = 86_400_000;

/** @param {number} time */
const dayAt = (time) => new Date(time).toISOString().slice(0, 10);

export const today = () => dayAt(Date.now());

/** @param {string} day @param {number} count */
export const daysAfter = (day, count) => dayAt(Date.parse(day) + count * DAY);

/** @param {string} day */
export const dayNumber = (day) => (Date.parse(day) - Date.parse(FIRST_DAY)) / DAY + 1;

/** @param {string} text */
export const isDay = (text) => !Number.isNaN(Date.parse(text)) && dayAt(Date.parse(text)) === text;

export const nextDailyAt = () => Date.parse(today()) + DAY;

/** A day takes scores until the next one ends. @param {string} day */
export const closesAt = (day) => Date.parse(day) + OPEN_DAYS * DAY;
