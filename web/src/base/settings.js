import { computed, signal } from "@preact/signals";
import { LADDER, LEVELS, PORTRAITS, RULE_NAMES, TABLES } from "../../generated/constants.js";
import { readLocal, writeLocal } from "./local.js";

/** @type {Record<string, string[]>} */
export const CHOICES = {
  language: ["auto", ...Object.keys(ASSETS.languages)],
  level: LEVELS, // the daily's opponent
  opponent: ["", ...LADDER.map(({ level }) => level)], // none: the one of `level`
  seats: [...new Set(TABLES.map(([seats]) => `${seats}`))],
  pack: [...new Set(TABLES.map(([, pack]) => `${pack}`))],
  theme: ["auto", "light", "dark"],
  portrait: PORTRAITS,
  back: ["khokhloma", "gzhel", "lattice"],
  cloth: ["green", "blue", "wine", "slate"],
  speed: ["slow", "normal", "fast", "instant"],
  sort: ["suit", "rank"],
  textSize: ["100", "150", "200"],
};

export const writesCyrillic = signal(false);

const DEFAULTS = {
  language: "auto",
  level: "easy",
  opponent: "",
  seats: "2",
  pack: "36",
  mixed: true,
  theme: "auto",
  portrait: "player",
  back: "khokhloma",
  cloth: "green",
  lit: true,
  talk: true,
  autoTake: false,
  autoEnding: false,
  speed: "normal",
  sort: "suit",
  textSize: "100",
  sound: true,
  vibration: true,
  shortcuts: true,
  fourColours: false,
  highContrast: matchMedia("(prefers-contrast: more)").matches,
  get cyrillic() {
    return writesCyrillic.value;
  },
  nameAsked: false,
  keepingDeclined: false,
  ...Object.fromEntries(Object.keys(RULE_NAMES).map((name) => [name, false])),
};

/** @param {Record<string, unknown>} data */
const valid = (data) =>
  Object.fromEntries(
    Object.entries(DEFAULTS).flatMap(([name, usual]) => {
      const value = data[name];
      const fits =
        typeof value === typeof usual && (CHOICES[name]?.includes(String(value)) ?? true);
      return fits ? [[name, value]] : [];
    }),
  );

/** What the player has set, as opposed to what is so by default. */
export const chosenSettings = computed(() => valid(readLocal("settings") ?? {}));

/** A view that reads one follows it. @type {Readonly<typeof DEFAULTS & Record<string, string | boolean>>} */
export const settings = new Proxy(DEFAULTS, {
  get: (usual, name) => chosenSettings.value[String(name)] ?? Reflect.get(usual, name),
});

/** Returns whether the change could be stored. @param {Record<string, unknown>} changed */
export const changeSettings = (changed) =>
  writeLocal("settings", { ...readLocal("settings"), ...valid(changed) });
