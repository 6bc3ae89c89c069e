// Drawing a card. The index is large and stays within the left third, which a hand leaves in view.
import { siteUrl } from "../base/assets.js";
import { cardLabel, cardName, rankLabel } from "../base/i18n.js";
import { h, svg } from "../ui/dom.js";
import { SUIT_PATHS } from "./shapes.js";

/** @param {number[]} heights */
const columns = (heights) =>
  heights.flatMap((y) => [
    [-11.5, y],
    [11.5, y],
  ]);

/** Where the pips go, from the card's centre. @type {Record<string, number[][]>} */
const PIPS = {
  2: [
    [0, -42],
    [0, 42],
  ],
  3: [
    [0, -42],
    [0, 0],
    [0, 42],
  ],
  4: columns([-42, 42]),
  5: [...columns([-42, 42]), [0, 0]],
  6: columns([-42, 0, 42]),
  7: [...columns([-42, 0, 42]), [0, -21]],
  8: [...columns([-42, 0, 42]), [0, -21], [0, 21]],
  9: [...columns([-48, -17, 17, 48]), [0, 0]],
  T: [...columns([-48, -16, 16, 48]), [0, -32], [0, 32]],
};

/** @param {string} suit @param {number} x @param {number} y @param {number} size */
const pip = (suit, x, y, size) =>
  svg("path", {
    d: SUIT_PATHS[suit],
    transform: `translate(${x} ${y}) scale(${(y > 0 ? -size : size) / 100})`,
  });

/** @param {string} card */
function picture(card) {
  const [rank = "", suit = ""] = card;
  const court = ASSETS.courts[card];
  if (court) {
    const frame = { x: -39, y: -62, width: 78, height: 124 };
    return [
      svg("image", { ...frame, href: siteUrl(court), preserveAspectRatio: "none" }),
      svg("rect", { ...frame, rx: 3, class: "frame" }),
    ];
  }
  if (rank === "A") return [svg("circle", { r: 27, class: "wreath" }), pip(suit, 0, -1, 36)];
  return (PIPS[rank] ?? []).map(([x = 0, y = 0]) => pip(suit, x, y, 16.5));
}

/** @param {string} card @param {number} angle */
function index(card, angle) {
  return svg(
    "g",
    { transform: `rotate(${angle})` },
    card in ASSETS.courts &&
      svg("rect", { x: -47, y: -67, width: 27, height: 54, rx: 6, class: "paper" }),
    svg("g", { transform: "translate(-34.5 -42)" }, svg("path", ASSETS.indices[rankLabel(card)])),
    pip(card.charAt(1), -34.5, -27, 20),
  );
}

/** @param {string} card @param {import("../ui/dom.js").Attributes} [attributes] */
export function cardFace(card, attributes = {}) {
  const box = { viewBox: "-50 -70 100 140", "aria-hidden": "true" };
  const drawing = svg("svg", box, ...picture(card), index(card, 0), index(card, 180));
  return h("span", { class: `card suit-${card[1]}`, ...attributes }, drawing);
}

/** A card that a screen reader names. @param {string} card @param {import("../ui/dom.js").Attributes} [more] */
export const namedCard = (card, more = {}) =>
  cardFace(card, { role: "img", "aria-label": cardName(card), ...more });

/** A card as a few letters, where there is no room for its face. @param {string} card */
export const cardChip = (card) =>
  h(
    "span",
    { class: `chip suit-${card[1]}`, role: "img", "aria-label": cardName(card) },
    cardLabel(card),
  );

export const cardBack = () => h("span", { class: "card back" });

/** @param {string} suit */
export const suitSign = (suit) =>
  svg(
    "svg",
    { class: `sign suit-${suit}`, viewBox: "-55 -55 110 110", "aria-hidden": "true" },
    svg("path", { d: SUIT_PATHS[suit] }),
  );

/** @type {HTMLImageElement[]} */
const courts = [];

/** All of them, so that the ones fetched say nothing about the hidden cards. */
export function preloadCourts() {
  for (const path of Object.values(ASSETS.courts)) courts.push(h("img", { src: siteUrl(path) }));
}
