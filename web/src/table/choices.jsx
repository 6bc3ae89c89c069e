// The dialogs that choose a move.

import { t } from "../base/i18n.js";
import { Spread } from "../cards/face.jsx";
import { cardOf } from "../cards/order.js";
import { closeDialogs, openDialog } from "../ui/dialog.jsx";
import { endsPressOn } from "../ui/press.js";
import { Button } from "../ui/widgets.jsx";

/** @import {Children} from "../base/types.js" */
/** @import {Surface} from "./driver.js" */

/** @param {{move?: string, play: (move: string) => unknown, look?: string, children?: Children}} props */
function MoveChoice({ move = "", play, look, children }) {
  /** @param {MouseEvent} event */
  function answer(event) {
    if (!endsPressOn(event, /** @type {Element} */ (event.currentTarget))) return;
    closeDialogs();
    play(move);
  }
  return (
    <Button look={look} onClick={answer}>
      {children}
    </Button>
  );
}

/** For a trump that could do either. The card has the focus, so that a second Enter answers nothing. @type {Surface["askHow"]} */
export const beatOrTransfer = (card, moves, play) =>
  openDialog(t("choose.title"), () => (
    <>
      <div tabIndex={-1} autofocus>
        <Spread cards={[card]} />
      </div>
      <div class="row">
        <MoveChoice look="gold" move={moves.play} play={play}>
          {t("action.beat")}
        </MoveChoice>
        <MoveChoice look="gold" move={moves.transfer} play={play}>
          {t("action.transfer")}
        </MoveChoice>
      </div>
    </>
  ));

/** For keys, and for those who would rather not tap quickly. @param {string[]} leads @param {(move: string) => unknown} play */
export const chooseLead = (leads, play) =>
  openDialog(t("choose.lead"), () => (
    <>
      <p class="aside" tabIndex={-1} autofocus>
        {t("choose.several")}
      </p>
      <div class="row">
        {leads.map((lead) => (
          <MoveChoice move={lead} play={play}>
            <Spread cards={lead.split(" ").flatMap((move) => cardOf(move) ?? [])} />
          </MoveChoice>
        ))}
      </div>
    </>
  ));
