// Controls that change a setting.
import { t } from "../base/i18n.js";
import { CHOICES, changeSettings, settings } from "../base/settings.js";
import { h } from "./dom.js";
import { notifyOnce } from "./notices.js";
import { segments } from "./widgets.js";

/** @param {Record<string, unknown>} changes */
export function remember(changes) {
  if (!changeSettings(changes)) notifyOnce(t("storage.settings"));
}

/** A checkbox for a setting. @param {string} name @param {string} label @param {() => void} [then] */
export function toggle(name, label, then) {
  const box = h("input", { type: "checkbox", checked: Boolean(settings[name]) });
  box.addEventListener("change", () => {
    remember({ [name]: box.checked });
    then?.();
  });
  return h("label", { class: "toggle" }, h("span", {}, label), box);
}

/** @param {string} name @param {string} value */
function optionLabel(name, value) {
  if (name === "textSize") return `${value}%`;
  return (name === "language" && ASSETS.languages[value]) || t(`${name}.${value}`);
}

/** Radio buttons for a setting. @param {string} name @param {() => unknown} [then] */
export function choice(name, then) {
  /** @type {[string, string][]} */
  const options = (CHOICES[name] ?? []).map((value) => [value, optionLabel(name, value)]);
  return segments(t(`setting.${name}`), options, String(settings[name]), (value) => {
    remember({ [name]: value });
    then?.();
  });
}
