// The controls that choose a table: a few presets, with the details behind them.
import { t } from "../base/i18n.js";
import { CHOICES } from "../base/settings.js";
import { tableTags } from "../matches/labels.js";
import {
  chosenTable,
  isPossible,
  PRESETS,
  presetOf,
  rulesOf,
  SWITCHES,
} from "../matches/tables.js";
import { h } from "../ui/dom.js";
import { remember, toggle } from "../ui/options.js";
import { segments } from "../ui/widgets.js";

/** @import {Choice} from "../matches/tables.js" */

/** @param {(choice: Choice) => void} onChange also called at once */
export function tableChooser(onChange) {
  /** @param {Choice | undefined} changes */
  function change(changes) {
    remember({ ...chosenTable(), ...changes });
    draw();
  }
  /** @type {[string, string][]} */
  const names = Object.keys(PRESETS).map((name) => [name, t(`preset.${name}`)]);
  const presets = segments(t("setup.preset"), names, "", (name) => change(PRESETS[name]));
  presets.classList.add("presets");
  const sizes = ["seats", "pack"].map((name) => {
    /** @type {[string, string][]} */
    const options = (CHOICES[name] ?? []).map((value) => [value, value]);
    return {
      name,
      root: segments(t(`setup.${name}`), options, "", (value) => change({ [name]: value })),
    };
  });
  const switches = SWITCHES.map((name) => ({ name, root: toggle(name, t(`house.${name}`), draw) }));
  const summary = h("span");

  function draw() {
    const choice = chosenTable();
    for (const radio of presets.querySelectorAll("input"))
      radio.checked = radio.value === presetOf(choice);
    for (const { name, root } of [...sizes, ...switches]) {
      for (const input of root.querySelectorAll("input")) {
        const value = input.type === "radio" ? input.value : true;
        input.checked = choice[name] === value;
        input.disabled = name !== "seats" && !isPossible({ ...choice, [name]: value });
      }
    }
    summary.textContent =
      tableTags({ ...rulesOf(choice), seats: 0 }).join(", ") || t("tag.classic");
    onChange(choice);
  }

  const details = h(
    "details",
    { class: "panel house" },
    h("summary", {}, `${t("house")}: `, summary),
    h("div", { class: "stack" }, ...[...sizes.slice(1), ...switches].map(({ root }) => root)),
  );
  draw();
  return { basics: h("div", { class: "stack" }, presets, sizes[0]?.root), details };
}
