// Tells the style sheets what the player has chosen.

import { effect } from "@preact/signals";
import { settings } from "../base/settings.js";

const lightScheme = matchMedia("(prefers-color-scheme: light)");

function applyLook() {
  const root = document.documentElement;
  const light = settings.theme === "auto" ? lightScheme.matches : settings.theme === "light";
  root.toggleAttribute("data-light", light && !settings.highContrast);
  root.toggleAttribute("data-four-colours", settings.fourColours);
  root.toggleAttribute("data-high-contrast", settings.highContrast);
  root.toggleAttribute("data-lit", settings.lit);
  Object.assign(root.dataset, { back: settings.back, cloth: settings.cloth });
  root.style.fontSize = settings.textSize === "100" ? "" : `${settings.textSize}%`;
}

export function followLook() {
  effect(applyLook);
  lightScheme.addEventListener("change", applyLook);
}
