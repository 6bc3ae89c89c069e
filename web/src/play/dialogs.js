// The dialogs of the table.

import { cardName, rankLabel, t } from "../base/i18n.js";
import { namedCard, suitSign } from "../cards/face.js";
import { SUITS, sorted } from "../cards/order.js";
import { allows, inProgress, isCounted } from "../storage/save.js";
import { changeSave } from "../storage/saves.js";
import { confirmed, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { choice, toggle } from "../ui/options.js";
import { endsPressOn } from "../ui/press.js";
import { go, HOME } from "../ui/router.js";
import { button, linkButton, row } from "../ui/widgets.js";

/** @import {Save, Screen} from "../base/types.js" */

/**
 * Returns whether the player went through with it.
 * @param {Save} save @param {HTMLElement} [instead] another way out
 */
export async function abandon(save, instead) {
  const warning = t(allows(save).ranked ? "abandon.ranked" : "abandon.text");
  if (!(await confirmed(t("abandon"), warning, instead))) return false;
  await changeSave(save.id, (now = save) =>
    inProgress(now) ? { ...now, abandoned: true, revision: now.revision + 1 } : now,
  );
  return true;
}

/** @param {Save} save @param {Screen} screen @param {{resign: () => void, redraw: () => void}} actions */
export function openMenu(save, screen, { resign, redraw }) {
  const playing = !screen.ending && allows(save).resigning;
  async function askToResign() {
    menu.close();
    if (await confirmed(t("resign"), t("resign.text"))) resign();
  }
  async function askToAbandon() {
    menu.close();
    if (await abandon(save)) go(HOME, { replace: true });
  }
  const series = isCounted(save) && save.summary.mode !== "game" && !save.summary.over;
  const menu = openDialog(
    t("menu"),
    row(
      linkButton(t("home"), HOME, { class: "button gold" }),
      linkButton(t("rules"), "?view=rules"),
    ),
    choice("sort", redraw),
    choice("speed"),
    toggle("sound", t("setting.sound")),
    toggle("vibration", t("setting.vibration")),
    row(playing && button(t("resign"), askToResign), series && button(t("abandon"), askToAbandon)),
    h("p", { class: "aside" }, t("menu.saved")),
  );
}

/**
 * For a trump that could do either.
 * @param {string} card @param {{play: string, transfer: string}} moves @param {(move: string) => unknown} play
 */
export function beatOrTransfer(card, moves, play) {
  /** @param {string} label @param {string} move */
  function option(label, move) {
    /** @param {Event} event */
    function answer(event) {
      if (!endsPressOn(event, control)) return;
      dialog.close();
      play(move);
    }
    const control = button(t(label), answer, { class: "button gold" });
    return control;
  }
  const options = row(option("action.beat", moves.play), option("action.transfer", moves.transfer));
  // The card has the focus, so that a second Enter answers nothing.
  const shown = h("div", { class: "spread", tabindex: -1, autofocus: true }, namedCard(card));
  const dialog = openDialog(t("choose.title"), shown, options);
}

/** @param {Screen} screen */
export function openTracker({ tracker, trump }) {
  const { pack = [], out = [], known = [] } = tracker ?? {};
  /** @param {string} card */
  const cell = (card) => {
    const gone = out.includes(card);
    const label = `${cardName(card)}, ${t(gone ? "tracker.out" : "tracker.in")}`;
    return h(
      "span",
      { role: "img", "aria-label": label, class: gone ? "out" : null },
      rankLabel(card),
    );
  };
  const grid = [...SUITS].flatMap((suit) => [
    suitSign(suit),
    ...pack.filter((card) => card.endsWith(suit)).map(cell),
  ]);
  const held = sorted(known, trump, "suit").map((card) => namedCard(card));
  openDialog(
    t("assist.tracker"),
    h("h3", {}, t("tracker.gone")),
    h("div", { class: "tracker" }, ...grid),
    h("h3", {}, t("tracker.known")),
    held.length ? h("div", { class: "spread" }, ...held) : h("p", {}, t("tracker.none")),
  );
}
