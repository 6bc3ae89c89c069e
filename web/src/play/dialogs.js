// The dialogs of the table.

import { cardName, rankLabel, t } from "../base/i18n.js";
import { namesAt } from "../base/opponents.js";
import { namedCard, suitSign } from "../cards/face.js";
import { cardOf, SUITS, sorted } from "../cards/order.js";
import { allows, inProgress, isCounted } from "../storage/save.js";
import { changeSave } from "../storage/saves.js";
import { boutPicture } from "../table/bouts.js";
import { confirmed, openDialog } from "../ui/dialog.js";
import { h, styled } from "../ui/dom.js";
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
  const playing = !screen.ending && !screen.canSkip && allows(save).resigning;
  // Among friends, one player's going need not end the game for all.
  const leaves = !allows(save).solo && screen.seats.length > 2;
  const [title, text] = leaves
    ? [t("friends.leave"), t("friends.leave_text")]
    : [t("resign"), t("resign.text")];
  async function askToResign() {
    menu.close();
    if (await confirmed(title, text)) resign();
  }
  async function askToAbandon() {
    menu.close();
    if (await abandon(save)) go(HOME, { replace: true });
  }
  const { solo } = allows(save);
  const series = solo && isCounted(save) && save.summary.mode !== "game" && !save.summary.over;
  const menu = openDialog(
    t("menu"),
    row(
      linkButton(t("home"), HOME, { class: "button gold" }),
      linkButton(t("rules"), "?view=rules"),
    ),
    row(playing && button(title, askToResign), series && button(t("abandon"), askToAbandon)),
    choice("sort", redraw),
    choice("speed"),
    ...(solo ? ["autoTake", "autoEnding"] : []).map((name) =>
      toggle(name, t(`setting.${name}`), redraw),
    ),
    ...["talk", "sound", "vibration"].map((name) => toggle(name, t(`setting.${name}`))),
    h("p", { class: "aside" }, t(solo ? "menu.saved" : "menu.kept")),
  );
}

/** A dialog's button that makes a move. @param {import("../ui/dom.js").Child} label @param {() => unknown} play @param {string} look */
function moveButton(label, play, look = "button gold") {
  /** @param {Event} event */
  function answer(event) {
    if (!endsPressOn(event, control)) return;
    control.closest("dialog")?.close();
    play();
  }
  const control = button(label, answer, { class: look });
  return control;
}

/** For keys, and for those who would rather not tap quickly. @param {Screen} screen @param {(move: string) => unknown} play */
export function chooseLead({ leads }, play) {
  const options = leads.map((lead) => {
    const cards = lead.split(" ").map((move) => namedCard(cardOf(move) ?? ""));
    return moveButton(h("span", { class: "spread" }, ...cards), () => play(lead), "button");
  });
  const tip = h("p", { class: "aside", tabindex: -1, autofocus: true }, t("choose.several"));
  openDialog(t("choose.lead"), tip, row(...options));
}

/** @param {Screen} screen */
export function openLastBout(screen) {
  const bout = screen.bouts.at(-1);
  openDialog(
    t("bout.last"),
    ...(bout ? boutPicture(bout, namesAt(screen)) : [h("p", {}, t("bout.none"))]),
  );
}

/**
 * For a trump that could do either.
 * @param {string} card @param {Required<Pick<import("../base/types.js").Plays, "play" | "transfer">>} moves @param {(move: string) => unknown} play
 */
export function beatOrTransfer(card, moves, play) {
  const options = row(
    moveButton(t("action.beat"), () => play(moves.play)),
    moveButton(t("action.transfer"), () => play(moves.transfer)),
  );
  // The card has the focus, so that a second Enter answers nothing.
  const shown = h("div", { class: "spread", tabindex: -1, autofocus: true }, namedCard(card));
  openDialog(t("choose.title"), shown, options);
}

/** @param {Screen} screen */
export function openTracker(screen) {
  const { pack = [], out = [], known = [] } = screen.tracker ?? {};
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
  const held = namesAt(screen).flatMap((name, seat) => {
    const cards = sorted(known[seat] ?? [], screen.trump, "suit").map((card) => namedCard(card));
    const heading = h("h3", {}, t("tracker.known", { name }));
    return cards.length ? [heading, h("div", { class: "spread" }, ...cards)] : [];
  });
  openDialog(
    t("assist.tracker"),
    h("h3", {}, t("tracker.gone")),
    styled(h("div", { class: "tracker" }, ...grid), { columns: grid.length / SUITS.length }),
    ...(held.length ? held : [h("p", {}, t("tracker.none"))]),
  );
}
