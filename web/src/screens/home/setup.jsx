// ?view=table: the one place where the opponent and the table are chosen.

import { LADDER } from "../../../generated/constants.js";
import { t } from "../../base/i18n.js";
import { findOpponent, opponentName, seatNames } from "../../base/opponents.js";
import { settings } from "../../base/settings.js";
import { Emblem } from "../../cards/emblems.jsx";
import { Portrait } from "../../cards/portrait.jsx";
import { choosing, chosenLevel, chosenOpponents, chosenTable } from "../../data/matches/tables.js";
import { loadTotals, ratingOf } from "../../data/player/statistics.js";
import { Plate } from "../../table/seats.jsx";
import { follow } from "../../ui/follow.js";
import { Radios, remember, Toggle } from "../../ui/forms.jsx";
import { Page } from "../../ui/page.jsx";
import { flag, Panel } from "../../ui/widgets.jsx";
import { TableChooser } from "../shared/choosers.jsx";
import { StartButtons } from "../shared/starting.jsx";

/** @import {Route} from "../../base/types.js" */
/** @import {Totals} from "../../data/player/statistics.js" */

/** @param {{level: string, totals: Totals}} props */
function Rung({ level, totals }) {
  const notes = [
    totals.beaten[level] && t("ladder.beaten"),
    level === totals.advised && t("ladder.next"),
  ];
  return (
    <>
      <span class="face" data-advised={flag(level === totals.advised)}>
        <Portrait of={level} />
        {totals.beaten[level] && <Emblem outcome="won" />}
      </span>
      {opponentName(level)}
      <span class="unseen">{notes.map((note) => note && `, ${note}`)}</span>
    </>
  );
}

/** Everyone round the table, with the player at its foot. */
function Seating() {
  const { seats, teams } = chosenTable();
  const levels = chosenOpponents(Number(seats));
  const places = seatNames(levels).map((name, at, { length }) => {
    const [partner, angle] = [Boolean(teams) && at % 2 === 0, (2 * Math.PI * at) / length];
    const style = { "--x": (-Math.sin(angle)).toFixed(3), "--y": Math.cos(angle).toFixed(3) };
    return (
      <li data-partner={flag(partner)} style={style}>
        <Portrait of={levels[at - 1] ?? settings.portrait} />
        <Plate seat={{ partner }} name={name} />
      </li>
    );
  });
  return (
    <ol class="seating" aria-label={t("setup.seats")}>
      {places}
    </ol>
  );
}

/** @param {Route} route */
export async function setupScreen(route) {
  const totals = await follow(route, loadTotals);
  return function Setup() {
    const { id, rating, level = "" } = findOpponent(chosenLevel()) ?? {};
    const isRated = ratingOf(totals.value) !== undefined;
    return (
      <Page title={t("setup")} wide>
        <Panel title={t("ladder")}>
          <Radios
            look="faces ladder"
            legend={t("ladder.order")}
            values={LADDER.map((rung) => rung.level)}
            value={level}
            label={(one) => <Rung level={one} totals={totals.value} />}
            choose={(one) => remember(choosing(one))}
          />
          <p class="style">
            <b>
              {opponentName(level)}
              {isRated && `, ${rating}`}.
            </b>{" "}
            {t(`style.${id}`)}
          </p>
          <p class="aside advice-line">
            <b>{t("ladder.advice", { name: opponentName(totals.value.advised) })}</b>{" "}
            {t("ladder.daily", { name: opponentName(settings.level) })}
          </p>
        </Panel>
        <Panel title={t("zone.table")}>
          <TableChooser />
          {settings.seats !== "2" && [
            <Seating />,
            <Toggle name="mixed" label={t("setup.mixed")} />,
          ]}
        </Panel>
        <div class="sticky">
          <StartButtons />
        </div>
      </Page>
    );
  };
}
