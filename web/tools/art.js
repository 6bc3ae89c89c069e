// Pictures made at build time: the courts, the app's icons and the link preview.
import { readFileSync } from "node:fs";
import sharp from "sharp";
import { SUIT_PATHS } from "../src/cards/shapes.js";
import { cached, digest } from "./output.js";

const DECK = "node_modules/@heruka_urgyen/react-playing-cards/src/images/2color";
const TITLE_FONT = "node_modules/@fontsource/yeseva-one/files/yeseva-one-latin-400-normal.woff";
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

/** @param {string} card @param {number} angle */
async function previewCard(card, angle) {
  const picture = (await drawn(courtPicture(card)).resize(400).png().toBuffer()).toString("base64");
  const suit = card.charAt(1);
  return `<g transform="translate(900 860) rotate(${angle}) translate(-125 -735) scale(2.5)">
    <rect width="100" height="140" rx="7" fill="#fffaf0" stroke="#0005"/>
    <image href="data:image/png;base64,${picture}" x="11" y="8" width="78" height="124"/>
    <path d="${SUIT_PATHS[suit]}" fill="${"DH".includes(suit) ? INKS.red : INKS.black}"
      transform="translate(16 19) scale(.2)"/></g>`;
}

/** @param {string} text @param {number} size @param {string} colour */
function lettering(text, size, colour) {
  const markup = `<span foreground="${colour}">${text}</span>`;
  const options = { text: markup, font: `Yeseva One ${size}`, fontfile: TITLE_FONT, rgba: true };
  return sharp({ text: options }).png().toBuffer();
}

export async function linkPreview() {
  const cards = ["JC", "QH", "KS"].map((card, index) => previewCard(card, 13 * (index - 1)));
  const table = `<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="630">
    <radialGradient id="felt" r=".8"><stop stop-color="#1d6b4f"/>
    <stop offset="1" stop-color="#0a2e23"/></radialGradient>
    <rect width="1200" height="630" fill="url(#felt)"/>
    <rect x="20" y="20" width="1160" height="590" rx="22" fill="none" stroke="#f0c35c" stroke-width="3"/>
    ${(await Promise.all(cards)).join("")}</svg>`;
  const words = [
    { input: await lettering("Durak", 160, "#f0c35c"), left: 75, top: 190 },
    {
      input: await lettering("One match a day.\nDon’t be the fool.", 46, "#fffaf0"),
      left: 80,
      top: 350,
    },
  ];
  return drawn(table).composite(words).png({ palette: true }).toBuffer();
}
