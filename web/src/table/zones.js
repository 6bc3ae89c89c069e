// The parts of the table that are only looked at.

import { cardName, t } from "../base/i18n.js";
import { cardBack, cardFace, namedCard, suitSign } from "../cards/face.js";
import { fill, h, set, styled } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { describeTalon } from "./speech.js";

/** @import {Position} from "../base/types.js" */

/** @param {number} count */
const badge = (count) => h("b", { class: "count", "aria-hidden": "true" }, count);

/** @param {HTMLElement} zone @param {Position} position */
export function drawTalon(zone, position) {
  const { turned, talonCount, trump } = position;
  const layers = Math.ceil((talonCount - 1) / 8);
  fill(
    zone,
    h("span", { class: "trumps" }, suitSign(trump)),
    turned && cardFace(turned, { "data-card": turned, "data-zone": "turned" }),
    ...Array.from({ length: Math.max(0, layers) }, (_, layer) => styled(cardBack(), { layer })),
    talonCount > 0 && badge(talonCount),
  );
  set(zone, { "aria-label": describeTalon(position), "data-last": talonCount === 1 });
}

/** @param {HTMLElement} zone @param {Position} position */
export function drawDiscards(zone, { discardCount }) {
  const looksBack = zone instanceof HTMLButtonElement;
  const angles = [-9, 12, -2, 21].slice(0, Math.ceil(discardCount / 4));
  fill(
    zone,
    ...angles.map((angle) => styled(cardBack(), { angle: `${angle}deg` })),
    looksBack && icon("history"),
  );
  const label = t("zone.discards", { count: discardCount });
  set(zone, { "aria-label": looksBack ? `${t("bout.last")}. ${label}` : label });
}

/** @param {HTMLElement} zone @param {Position} position */
export function drawPairs(zone, { attacks, defences, toBeat, plays }) {
  /** @param {string} card @param {string} label */
  const onTable = (card, label) =>
    namedCard(card, {
      "data-card": card,
      "data-zone": "table",
      "data-to-beat": card === toBeat,
      "aria-label": `${cardName(card)}, ${t(label)}`,
    });
  const pairs = attacks.map((attack, index) => {
    const defence = defences[index];
    const label = defence ? "card.beaten" : attack === toBeat ? "card.to_beat" : "card.unbeaten";
    const cover = defence && onTable(defence, "card.defence");
    return h("div", { class: "pair" }, onTable(attack, label), cover);
  });
  const passes = Object.values(plays).some((ways) => ways.transfer);
  const slot = h(
    "div",
    { class: "pair pass", "aria-hidden": "true" },
    h("span", {}, t("action.transfer")),
  );
  fill(zone, ...pairs, passes && slot);
}
