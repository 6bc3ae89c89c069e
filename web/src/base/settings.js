import { HOUSE_RULES, LEVELS } from "../../generated/constants.js";
import { readLocal, writeLocal } from "./local.js";

/** @type {Record<string, string[]>} */
export const CHOICES = {
  language: ["auto", ...Object.keys(ASSETS.languages)],
  level: LEVELS,
  speed: ["slow", "normal", "fast", "instant"],
  sort: ["suit", "rank"],
  textSize: ["100", "150", "200"],
};

const DEFAULTS = {
  language: "auto",
  level: "medium",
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
  ...Object.fromEntries(HOUSE_RULES.map((name) => [name, false])),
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

/** @type {typeof DEFAULTS & Record<string, string | boolean>} */
export const settings = { ...DEFAULTS, ...valid(readLocal("settings") ?? {}) };

export function applyLook() {
  const root = document.documentElement;
  root.toggleAttribute("data-four-colours", settings.fourColours);
  root.toggleAttribute("data-high-contrast", settings.highContrast);
  root.style.fontSize = settings.textSize === "100" ? "" : `${settings.textSize}%`;
}

/** Returns whether the change could be stored. @param {Record<string, unknown>} changes */
export function changeSettings(changes) {
  Object.assign(settings, valid(changes));
  applyLook();
  return writeLocal("settings", { ...readLocal("settings"), ...valid(changes) });
}
