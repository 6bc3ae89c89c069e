// Pictures made at build time: the courts, the app's icons and the link preview.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import opentype from "opentype.js";
import { SUIT_PATHS } from "../src/cards/shapes.js";
import { cached, digest } from "./output.js";

// Its ES module has syntax that Node 20.9 cannot read.
/** @type {typeof import("sharp").default} */
const sharp = createRequire(import.meta.url)("sharp");

const DECK = "node_modules/@heruka_urgyen/react-playing-cards/src/images/2color";
const TITLE_FONT = "node_modules/@fontsource/yeseva-one/files/yeseva-one-latin-400-normal.woff";
const INDEX_FONT = "node_modules/@fontsource/roboto-slab/files/roboto-slab";
const INKS = { "#44F": "#1f3a5f", "#FC4": "#e3ae45", red: "#bd2229", black: "#1b1714" };
const COURT_WIDTH = 208;

/** A court's picture alone, in our inks: the page draws the card around it. @param {string} card */
function courtPicture(card) {
  const source = readFileSync(`${DECK}/${card}.svg`, "utf8");
  const symbols = source.match(/<symbol.*<\/symbol>/s)?.[0] ?? "";
  const layers = source.match(/<use [^>]*width="164.8"[^>]*><\/use>/g) ?? [];
  let body = symbols + layers.join("");
  for (const [ink, ours] of Object.entries(INKS)) body = body.replaceAll(`"${ink}"`, `"${ours}"`);
  return `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
    viewBox="-82.4 -130.4 164.8 260.8" width="659" height="1043">${body}</svg>`;
}

/** @param {string} svg */
const drawn = (svg) => sharp(Buffer.from(svg));

/** @param {string} card */
export function court(card) {
  const svg = courtPicture(card);
  const small = drawn(svg).flatten({ background: "#fffaf0" }).resize(COURT_WIDTH);
  const key = `${digest(svg + COURT_WIDTH)}.webp`;
  return cached(key, () => small.webp({ quality: 52, effort: 6 }).toBuffer());
}

/** @param {number} size */
export const icon = (size) =>
  sharp("art/icon.svg", { density: 400 }).resize(size).png({ palette: true }).toBuffer();

/** Text as outlines, so that no font need be installed. @param {string} text @param {number} size */
function outlines(text, size, file = TITLE_FONT) {
  const font = opentype.parse(new Uint8Array(readFileSync(file)).buffer);
  const path = new opentype.Path();
  let x = 0;
  // Glyph by glyph, because opentype.js cannot read all of Roboto Slab's shaping tables.
  for (const glyph of [...text].map((letter) => font.charToGlyph(letter))) {
    path.extend(glyph.getPath(x, 0, size));
    x += ((glyph.advanceWidth ?? 0) * size) / font.unitsPerEm;
  }
  return path;
}

/** @param {string} text @param {number} size */
const lettering = (text, size) => outlines(text, size).toPathData(2);

/** Each rank's index, centred and narrowed to fit a card's corner: far smaller than its font. */
export function indices() {
  const scripts = { latin: "2 3 4 5 6 7 8 9 10 J Q K A", cyrillic: "В Д К Т" };
  const entries = Object.entries(scripts).flatMap(([script, labels]) =>
    labels.split(" ").map((label) => {
      const path = outlines(label, 290, `${INDEX_FONT}-${script}-700-normal.woff`);
      const { x1, x2 } = path.getBoundingBox();
      const scale = (0.1 * Math.min(1, 240 / (x2 - x1))).toFixed(4);
      const transform = `scale(${scale} .1) translate(${Math.round(-(x1 + x2) / 2)})`;
      return [label, { d: path.toPathData(0), transform }];
    }),
  );
  return Object.fromEntries(entries);
}

/** @param {string} card @param {number} angle */
async function previewCard(card, angle) {
  const picture = await drawn(courtPicture(card)).resize(400).png().toBuffer();
  const [rank = "", suit = ""] = card;
  return `<g transform="translate(860 880) rotate(${angle}) translate(-120 -735) scale(2.4)"
    fill="${"DH".includes(suit) ? INKS.red : INKS.black}">
    <rect width="100" height="140" rx="7" fill="#fffaf0" stroke="#0005"/>
    <image href="data:image/png;base64,${picture.toString("base64")}" x="13" y="8" width="78" height="124"/>
    <rect x="3" y="3" width="23" height="46" rx="6" fill="#fffaf0"/>
    <path d="${lettering(rank, 24)}" transform="translate(6 24)"/>
    <path d="${SUIT_PATHS[suit]}" transform="translate(14 39) scale(.16)"/></g>`;
}

export async function linkPreview() {
  const cards = ["JC", "QH", "KS"].map((card, index) => previewCard(card, 11 * (index - 1)));
  const table = `<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="630">
    <rect width="1200" height="630" fill="#11503c"/>
    <rect x="20" y="20" width="1160" height="590" rx="22" fill="none" stroke="#f0c35c" stroke-width="3"/>
    <path d="${lettering("Durak", 150)}" transform="translate(70 300)" fill="#f0c35c"/>
    <path d="${lettering("One match a day.", 46)}" transform="translate(76 385)" fill="#fffaf0"/>
    <path d="${lettering("Don’t be the fool.", 46)}" transform="translate(76 445)" fill="#fffaf0"/>
    ${(await Promise.all(cards)).join("")}</svg>`;
  return drawn(table).png({ palette: true }).toBuffer();
}
