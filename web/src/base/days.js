// The clock, and the daily's calendar. A day is a date, written YYYY-MM-DD.

import { computed, signal } from "@preact/signals";
import { FIRST_DAY, HOURS_AHEAD, HOURS_BEHIND, OPEN_DAYS } from "../../generated/constants.js";

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

/** In UTC. @param {number} time */
const dayAt = (time) => new Date(time).toISOString().slice(0, 10);

/** The device's, in minutes ahead of UTC. */
export const zoneNow = () => 0 - new Date(Date.now()).getTimezoneOffset();

/** @param {number} time @param {number} zone */
export const dayIn = (time, zone) => dayAt(time + 60_000 * zone);

const minute = signal(0);

/** A view that asks for the time or the day follows it. */
export function now() {
  void minute.value;
  return Date.now();
}

/** @param {(time: number) => string} dayOf */
function following(dayOf) {
  const day = computed(() => dayOf(minute.value));
  return () => {
    void day.value;
    return dayOf(Date.now());
  };
}

export const today = following((time) => dayIn(time, zoneNow()));
/** The two ends of the dates that it is now, anywhere on Earth. */
export const earliestDay = following((time) => dayAt(time - HOURS_BEHIND * HOUR));
export const latestDay = following((time) => dayAt(time + HOURS_AHEAD * HOUR));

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
export const hasDaily = (text) => isDay(text) && text >= FIRST_DAY && text <= latestDay();

export const nextDailyAt = () => new Date(now()).setHours(24, 0, 0, 0);

/** A day takes scores until the next one ends in UTC. @param {string} day */
export const closesAt = (day) => Date.parse(day) + OPEN_DAYS * DAY;
