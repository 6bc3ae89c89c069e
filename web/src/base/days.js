// The clock, and the daily's calendar. Days are UTC, written YYYY-MM-DD.

import { computed, signal } from "@preact/signals";
import { FIRST_DAY, OPEN_DAYS } from "../../generated/constants.js";

const DAY = 86_400_000;

/** @param {number} time */
const dayAt = (time) => new Date(time).toISOString().slice(0, 10);

const minute = signal(0);
const day = computed(() => dayAt(minute.value));

/** A view that asks for the time or the day follows it. */
export function now() {
  void minute.value;
  return Date.now();
}

export function today() {
  void day.value;
  return dayAt(Date.now());
}

/** The clock is read often, because it can be moved, and because a phone stops timers. */
export function startClock() {
  function read() {
    minute.value = Date.now() - (Date.now() % 60_000);
  }
  read();
  setInterval(read, 2_000);
  document.addEventListener("visibilitychange", read);
}

/** @param {string} day @param {number} count */
export const daysAfter = (day, count) => dayAt(Date.parse(day) + count * DAY);

/** @param {string} day */
export const dayNumber = (day) => (Date.parse(day) - Date.parse(FIRST_DAY)) / DAY + 1;

/** @param {string} text */
export const isDay = (text) => !Number.isNaN(Date.parse(text)) && dayAt(Date.parse(text)) === text;

/** @param {string} text */
export const hasDaily = (text) => isDay(text) && text >= FIRST_DAY && text <= today();

export const nextDailyAt = () => Date.parse(today()) + DAY;

/** A day takes scores until the next one ends. @param {string} day */
export const closesAt = (day) => Date.parse(day) + OPEN_DAYS * DAY;
