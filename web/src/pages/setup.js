// Setting up a table: a few presets, with the details behind them.
import { t } from "../base/i18n.js";
import { seatNames } from "../base/opponents.js";
import { CHOICES, settings } from "../base/settings.js";
import { portrait } from "../cards/portrait.js";
import { tableTags } from "../matches/labels.js";
import { query, tableFields } from "../matches/links.js";
import {
  chosenLevel,
  chosenTable,
  company,
  isPossible,
  PRESETS,
  presetOf,
  rulesOf,
  SWITCHES,
} from "../matches/tables.js";
import { ratedGames } from "../storage/rating.js";
import { allSaves } from "../storage/saves.js";
import { fill, h, styled } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { remember, toggle } from "../ui/options.js";
import { go } from "../ui/router.js";
import { button, row, segments, showPage } from "../ui/widgets.js";
import { Ladder } from "./ladder.js";

/** @import {Choice} from "../matches/tables.js" */

/** Everyone round the table, with the player at its foot. @param {Choice} choice */
function seating(choice) {
  const levels = company(Number(choice.seats));
  return seatNames(levels).map((name, seat, { length }) => {
    const partner = Boolean(choice.teams) && seat % 2 === 0;
    const plate = h("span", { class: "plate" }, partner && icon("partner"), name);
    const place = h("li", { "data-partner": partner }, portrait(levels[seat - 1] ?? ""), plate);
    const angle = (2 * Math.PI * seat) / length;
    return styled(place, { x: -Math.sin(angle).toFixed(3), y: Math.cos(angle).toFixed(3) });
  });
}

/** @param {string} mode */
function deal(mode) {
  const rules = rulesOf(chosenTable());
  const levels = settings.mixed && rules.seats ? company(Number(rules.seats)) : [];
  go(query({ play: mode, level: chosenLevel(), ...tableFields({ rules, levels }) }), {
    fresh: true,
  });
}

/** @param {import("../base/types.js").Route} route */
export async function setupView(route) {
  const ladder = new Ladder(ratedGames(await allSaves()), draw);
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
  const mixed = toggle("mixed", t("setup.mixed"), draw);
  const [table, summary] = [
    h("ol", { class: "seating", "aria-label": t("setup.seats") }),
    h("span"),
  ];
  const match = button(t("mode.match"), () => deal("match"));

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
    mixed.hidden = choice.seats === "2";
    match.hidden = choice.seats !== "2";
    fill(table, ...seating(choice));
    summary.textContent =
      tableTags({ ...rulesOf(choice), seats: 0 }).join(", ") || t("tag.classic");
  }

  const details = h(
    "details",
    { class: "panel house" },
    h("summary", {}, `${t("house")}: `, summary),
    h("div", { class: "stack" }, ...[...sizes.slice(1), ...switches].map(({ root }) => root)),
  );
  const start = row(
    match,
    button(t("setup.deal"), () => deal("game"), { class: "button gold" }),
  );
  start.classList.add("start");
  draw();
  showPage(
    route,
    t("setup"),
    h("div", { class: "setup" }, h("div", { class: "stack" }, presets, sizes[0]?.root), table),
    details,
    h("section", { class: "panel" }, ladder.about, ladder.rungs, mixed),
    start,
  );
}
