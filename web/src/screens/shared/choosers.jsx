// Controls for the table and for the way of playing, which more than one screen offers.

import { LEVELS } from "../../../generated/constants.js";
import { t } from "../../base/i18n.js";
import { opponentName } from "../../base/opponents.js";
import { CHOICES } from "../../base/settings.js";
import { Portrait } from "../../cards/portrait.jsx";
import { tableTags } from "../../data/matches/labels.js";
import {
  chosenTable,
  isPossible,
  PRESETS,
  presetOf,
  rulesOf,
  SWITCHES,
} from "../../data/matches/tables.js";
import { Choice, Radios, remember, Toggle } from "../../ui/forms.jsx";
import { Folded, Tile } from "../../ui/widgets.jsx";

/** @import {Children} from "../../base/types.js" */
/** @import {TableChoice} from "../../data/matches/tables.js" */

/** @param {TableChoice | undefined} changed */
const chooseTable = (changed) => remember({ ...chosenTable(), ...changed });

/** A few presets, with the details behind them. */
export function TableChooser() {
  const table = chosenTable();
  /** @param {string} name @param {string | boolean} value */
  const isOpen = (name, value) => name === "seats" || isPossible({ ...table, [name]: value });
  /** @param {string} name */
  const size = (name) => (
    <Radios
      legend={t(`setup.${name}`)}
      values={CHOICES[name] ?? []}
      value={`${table[name]}`}
      label={String}
      allows={(value) => isOpen(name, value)}
      choose={(value) => chooseTable({ [name]: value })}
    />
  );
  const rules = tableTags({ ...rulesOf(table), seats: 0 }).join(", ") || t("tag.classic");
  return (
    <>
      <Radios
        look="segments presets"
        legend={t("setup.preset")}
        values={Object.keys(PRESETS)}
        value={presetOf(table)}
        label={(name) => t(`preset.${name}`)}
        choose={(name) => chooseTable(PRESETS[name])}
      />
      {size("seats")}
      <Folded
        title={
          <>
            {t("house")}: <b>{rules}</b>
          </>
        }
      >
        {size("pack")}
        {SWITCHES.map((name) => (
          <Toggle name={name} label={t(`house.${name}`)} disabled={!isOpen(name, true)} />
        ))}
      </Folded>
    </>
  );
}

/** The daily's three opponents. @param {{legend: string, value: string, choose: (level: string) => unknown}} props */
export const Levels = (props) => <Radios values={LEVELS} label={opponentName} {...props} />;

/** @param {{automatic: boolean}} props whether moves can be made for the player */
export const PlaySettings = ({ automatic }) => (
  <>
    <Choice name="speed" />
    <Choice name="sort" />
    {["lit", ...(automatic ? ["autoTake", "autoEnding"] : []), "talk", "sound", "vibration"].map(
      (name) => (
        <Toggle name={name} />
      ),
    )}
  </>
);

/** Who will be played, as a way to the one screen where that is chosen. @param {{level: string, children?: Children}} props */
export const OpponentTile = ({ level, children }) => (
  <Tile
    look="opponent"
    href="?view=table"
    title={opponentName(level)}
    picture={<Portrait of={level} />}
  >
    {children} <u>{t("home.change")}</u>
  </Tile>
);
