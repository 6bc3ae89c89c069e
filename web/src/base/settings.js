import { LADDER, LEVELS, RULE_NAMES, TABLES } from "../../generated/constants.js";
import { readLocal, writeLocal } from "./local.js";

/** @type {Record<string, string[]>} */
export const CHOICES = {
  language: ["auto", ...Object.keys(ASSETS.languages)],
  level: LEVELS,
  opponent: ["", ...LADDER.map(({ level }) => level)], // none: the one of `level`
  seats: [...new Set(TABLES.map(([seats]) => `${seats}`))],
  pack: [...new Set(TABLES.map(([, pack]) => `${pack}`))],
  theme: ["auto", "light", "dark"],
  speed: ["slow", "normal", "fast", "instant"],
  sort: ["suit", "rank"],
  textSize: ["100", "150", "200"],
};

const DEFAULTS = {
  language: "auto",
  level: "medium",
  opponent: "",
  seats: "2",
  pack: "36",
  mixed: true,
  theme: "auto",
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
  cyrillic: false,
  guideOffered: false,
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
export const chosenSettings = valid(readLocal("settings") ?? {});

/** @type {typeof DEFAULTS & Record<string, string | boolean>} */
export const settings = { ...DEFAULTS, ...chosenSettings };

const lightScheme = matchMedia("(prefers-color-scheme: light)");
lightScheme.addEventListener("change", applyLook);

export function applyLook() {
  const root = document.documentElement;
  root.toggleAttribute("data-four-colours", settings.fourColours);
  root.toggleAttribute("data-high-contrast", settings.highContrast);
  const light = settings.theme === "auto" ? lightScheme.matches : settings.theme === "light";
  root.toggleAttribute("data-light", light && !settings.highContrast);
  root.style.fontSize = settings.textSize === "100" ? "" : `${settings.textSize}%`;
}

/** Returns whether the change could be stored. @param {Record<string, unknown>} changes */
export function changeSettings(changes) {
  Object.assign(settings, Object.assign(chosenSettings, valid(changes)));
  applyLook();
  return writeLocal("settings", { ...readLocal("settings"), ...valid(changes) });
}
