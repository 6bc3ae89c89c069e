// Setting up a table against the computer.
import { t } from "../base/i18n.js";
import { seatNames } from "../base/opponents.js";
import { settings } from "../base/settings.js";
import { portrait } from "../cards/portrait.js";
import { query, tableFields } from "../matches/links.js";
import { chosenLevel, chosenOpponents, chosenTable, rulesOf } from "../matches/tables.js";
import { ratedGames } from "../storage/rating.js";
import { allSaves } from "../storage/saves.js";
import { fill, h, styled } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { toggle } from "../ui/options.js";
import { go } from "../ui/router.js";
import { button, row, showPage } from "../ui/widgets.js";
import { Ladder } from "./ladder.js";
import { tableChooser } from "./table-chooser.js";

/** @import {Choice} from "../matches/tables.js" */

/** Everyone round the table, with the player at its foot. @param {Choice} choice */
function seating(choice) {
  const levels = chosenOpponents(Number(choice.seats));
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
  const levels = settings.mixed && rules.seats ? chosenOpponents(Number(rules.seats)) : [];
  go(query({ play: mode, level: chosenLevel(), ...tableFields({ rules, levels }) }), {
    fresh: true,
  });
}

/** @param {import("../base/types.js").Route} route */
export async function setupView(route) {
  const ladder = new Ladder(ratedGames(await allSaves()), draw);
  const mixed = toggle("mixed", t("setup.mixed"), draw);
  const table = h("ol", { class: "seating", "aria-label": t("setup.seats") });
  const match = button(t("mode.match"), () => deal("match"));

  function draw() {
    const choice = chosenTable();
    mixed.hidden = choice.seats === "2";
    match.hidden = choice.seats !== "2";
    fill(table, ...seating(choice));
  }

  const { basics, details } = tableChooser(draw);
  const start = row(
    match,
    button(t("setup.deal"), () => deal("game"), { class: "button gold" }),
  );
  start.classList.add("start");
  showPage(
    route,
    t("setup"),
    h("div", { class: "setup" }, basics, table),
    details,
    h("section", { class: "panel" }, ladder.about, ladder.rungs, mixed),
    start,
  );
}
