// Asking for what only the user knows: the other side's move, or the cards that were drawn.

import { useState } from "preact/hooks";
import { t } from "../../base/i18n.js";
import { beatOrTransfer } from "../../table/choices.jsx";
import { Button } from "../../ui/widgets.jsx";
import { Pack } from "./pack.jsx";

/** @import {Shown, Study} from "./study.js" */

/** @param {Shown} shown */
export function questionOf({ asks, guess, position }) {
  if (asks === "draw") return t("analysis.ask_draw", { count: guess.length });
  if (position.toBeat) return t("analysis.ask_defence", { card: position.toBeat });
  return t(position.attacks.length ? "analysis.ask_throw_in" : "analysis.ask_lead");
}

/** @param {{study: Study}} props */
function Picker({ study }) {
  const shown = study.shown.value;
  const [drawn, setDrawn] = useState(/** @type {string[]} */ ([]));
  /** @param {string} card */
  function draw(card) {
    const cards = drawn.includes(card) ? drawn.filter((one) => one !== card) : [...drawn, card];
    if (cards.length === shown.guess.length) study.draw(cards);
    else setDrawn(cards);
  }
  /** @param {string} card */
  function put(card) {
    const { play, transfer } = shown.plays[card] ?? {};
    if (play && transfer) beatOrTransfer(card, { play, transfer }, study.play);
    else study.play(play ?? transfer ?? card);
  }
  const choices =
    shown.asks === "draw"
      ? { open: shown.drawable, chosen: drawn, pick: draw }
      : { open: Object.keys(shown.plays), pick: put };
  return <Pack label={questionOf(shown)} size={shown.pack.length} {...choices} />;
}

/** A new one at each step, so that the second half of a double tap picks nothing. @param {{study: Study}} props */
export const CardPicker = ({ study }) => <Picker key={`${study.line}`} study={study} />;

/** Their moves that put no card down. @param {{study: Study}} props */
export const TheirButtons = ({ study }) =>
  study.shown.value.buttons.map(({ move }) => (
    <Button key={`${study.line} ${move}`} data-theirs={move} onClick={() => study.play(move)}>
      {t(`analysis.they_${move}`)}
    </Button>
  ));
