import assert from "node:assert/strict";
import { test } from "node:test";
import {
  daysAfter,
  earliestDay,
  latestDay,
  nextDailyAt,
  today,
  zoneNow,
} from "../src/base/days.js";
import { streakOn, streaks } from "../src/data/player/streaks.js";

const HOUR = 3_600_000;
const ZONES = Array.from({ length: 27 }, (_, at) => `Etc/GMT${at > 13 ? "+" : ""}${at - 14}`);

function beAt(zone, instant) {
  process.env.TZ = zone;
  Date.now = () => new Date(instant).getTime();
}

const playNow = (date = today()) => ({ date, started: Date.now(), zone: zoneNow() });

test("in every zone the day is the device's, is current, and ends at its midnight", () => {
  for (const [at, zone] of ZONES.entries()) {
    const midnight = Date.parse("2026-06-16") - (14 - at) * HOUR;
    for (const [instant, day] of [
      [midnight - 1, "2026-06-15"],
      [midnight, "2026-06-16"],
    ]) {
      beAt(zone, instant);
      assert.equal(today(), day, zone);
      assert.ok(earliestDay() <= day && day <= latestDay(), zone);
    }
    assert.equal(nextDailyAt(), midnight + 24 * HOUR);
  }
});

test("the days on which clocks change are 23 and 25 hours long", () => {
  for (const [instant, hours] of [
    ["2026-03-08T05:00Z", 23],
    ["2026-11-01T04:00Z", 25],
  ]) {
    beAt("America/New_York", instant);
    assert.equal(nextDailyAt() - Date.now(), hours * HOUR);
  }
});

test("two evenings in New York are a streak of two", () => {
  const dailies = ["2026-06-15T22:00Z", "2026-06-17T00:00Z"].map((instant) => {
    beAt("America/New_York", instant);
    return playNow();
  });
  assert.deepEqual(streaks({ dailies }), { current: 2, best: 2, due: undefined });
});

test("a streak stands, and says what is due, while its next day can be finished", () => {
  const dailies = ["01", "02", "03", "05", "06"].map((day) => {
    beAt("UTC", `2026-03-${day}T12:00Z`);
    return playNow();
  });
  const at = (instant, unfinished) => {
    beAt("UTC", `2026-03-${instant}Z`);
    const { current, due } = streaks({ dailies, unfinished });
    return [current, due?.slice(8)];
  };
  assert.deepEqual(at("06T23:59"), [2, undefined]);
  assert.deepEqual(at("07T00:00"), [2, "07"]);
  assert.deepEqual(at("07T00:00", { "2026-03-07": "abandoned" }), [0, undefined]);
  assert.deepEqual(at("08T11:59"), [2, "07"]);
  assert.deepEqual(at("08T12:00"), [0, undefined]);
  assert.deepEqual(at("08T23:59", { "2026-03-07": "open" }), [2, "07"]);
  assert.deepEqual(at("09T00:00", { "2026-03-07": "open" }), [0, undefined]);
  assert.deepEqual([streaks({ dailies }).best, streakOn({ dailies }, "2026-03-02")], [3, 2]);
});

test("a friend's daily of tomorrow, played before today's, does not end a streak", () => {
  const dailies = ["13", "14"].map((day) => {
    beAt("America/New_York", `2026-06-${day}T22:00Z`);
    return playNow();
  });
  beAt("America/New_York", "2026-06-15T22:00Z");
  dailies.push(playNow("2026-06-16"));
  assert.deepEqual(streaks({ dailies }), { current: 2, best: 2, due: "2026-06-15" });
  dailies.splice(2, 0, playNow());
  assert.deepEqual(streaks({ dailies }), { current: 4, best: 4, due: undefined });
});

test("whoever played by UTC at the same hour each day loses nothing by the change", () => {
  for (const zone of ZONES) {
    for (let hour = 0; hour < 24; hour++) {
      const start = Date.parse("2026-06-10") + hour * HOUR;
      const dailies = [0, 1, 2].map((day) => ({
        date: daysAfter("2026-06-10", day),
        started: start + 24 * day * HOUR,
      }));
      beAt(zone, Date.parse("2026-06-14") - 1); // the last moment at which it used to stand
      assert.equal(streaks({ dailies }).current, 3, `${zone} at ${hour}`);
      beAt(zone, start + 72 * HOUR);
      if (today() > "2026-06-12") dailies.push(playNow());
      assert.equal(streaks({ dailies }).current, dailies.length, `${zone} at ${hour}`);
    }
  }
});

test("a flight over the date line, either way, need not cost the streak", () => {
  beAt("America/Los_Angeles", "2026-06-16T04:00Z");
  const dailies = [playNow()];
  beAt("Australia/Sydney", "2026-06-16T21:00Z"); // the 16th has been skipped
  assert.deepEqual([today(), streaks({ dailies }).current], ["2026-06-17", 1]);
  dailies.push(playNow());
  assert.equal(streaks({ dailies }).current, 2);
  beAt("Pacific/Honolulu", "2026-06-17T07:00Z"); // and it is the 16th after all
  assert.deepEqual([today(), streaks({ dailies }).current], ["2026-06-16", 2]);
});
