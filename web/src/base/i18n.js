// Texts in the player's language. Only the catalog in use is downloaded.
import { downloadJson } from "./assets.js";
import { chosenSettings, settings } from "./settings.js";

/** @import {Message} from "./types.js" */
/** @typedef {Record<string, any>} Details */

/** @type {Record<string, string>} */
const SUIT_SIGNS = { C: "♣\ufe0e", D: "♦\ufe0e", H: "♥\ufe0e", S: "♠\ufe0e" };
/** @type {Record<string, string>} */
const CYRILLIC = { J: "В", Q: "Д", K: "К", A: "Т" };

/** @type {Record<string, string | Record<string, string>>} */
let catalog = {};
let plurals = new Intl.PluralRules("en");
/** For dates and numbers: the language, with the region that the browser gives for it. */
export let locale = "en";

export async function loadLanguage() {
  const preferred = [
    settings.language,
    ...navigator.languages.map((tag) => tag.split("-")[0] ?? ""),
  ];
  const chosen = preferred.find((code) => Object.hasOwn(ASSETS.catalogs, code)) ?? "en";
  catalog = await downloadJson(ASSETS.catalogs[chosen] ?? "");
  document.documentElement.lang = chosen;
  const regional = new RegExp(`^${chosen}-[A-Z]{2}$`);
  locale = navigator.languages.find((tag) => regional.test(tag)) ?? chosen;
  plurals = new Intl.PluralRules(chosen);
  if (!("cyrillic" in chosenSettings)) settings.cyrillic = /\p{sc=Cyrillic}/u.test(t("title"));
}

/** @param {Record<string, string>} files by language @param {string} key that they hold */
export async function addTexts(files, key) {
  const texts = catalog;
  const file = files[document.documentElement.lang] ?? files.en ?? "";
  if (!hasText(key)) Object.assign(texts, await downloadJson(file));
}

/** @param {string} key */
export const hasText = (key) => key in catalog;

/** @param {string} card */
export function rankLabel(card) {
  const rank = card.charAt(0);
  return rank === "T" ? "10" : (settings.cyrillic && CYRILLIC[rank]) || rank;
}

/** "10♥" @param {string} card */
export const cardLabel = (card) => rankLabel(card) + SUIT_SIGNS[card.charAt(1)];

/** "ten of hearts" @param {string} card @param {boolean} [object] in the accusative @returns {string} */
export const cardName = (card, object = false) =>
  t("card.name", {
    rank: t(`${object ? "rank_object" : "rank"}.${card[0]}`),
    suit: t(`of_suit.${card[1]}`),
  });

/**
 * @param {string} key
 * @param {Details} [details] `count` picks the plural form; `card` and `attack` are cards, and a text marks
 *   one that is a verb's object as `{card:object}`
 * @param {(card: string, object: boolean) => string} [showCard]
 * @returns {string}
 */
export function t(key, details = {}, showCard = cardLabel) {
  const entry = catalog[key] ?? key;
  const text =
    typeof entry === "string"
      ? entry
      : (entry[plurals.select(Number(details.count))] ?? entry.other);
  return (text ?? key).replace(/\{(\w+)(:object)?\}/g, (_, name, object) => {
    const value = String(details[name] ?? "");
    const isCard = (name === "card" || name === "attack") && /^[2-9TJQKA][CDHS]$/.test(value);
    return isCard ? showCard(value, Boolean(object)) : value;
  });
}

/** A message from Python, with the place that it names. @param {Message} message */
export function say(message) {
  const text = t(hasText(message.key) ? message.key : "error.invalid", message);
  const places = /** @type {const} */ (["save", "game", "move"]).filter((place) => message[place]);
  const where = places.map((place) => t(`place.${place}`, { number: message[place] })).join(", ");
  return where ? `${where}: ${text}` : text;
}

/** The same for a screen reader, which may not know the suits' signs. @param {Message} message */
export const sayAloud = (message) =>
  t(hasText(`spoken.${message.key}`) ? `spoken.${message.key}` : message.key, message, cardName);

/** @param {string} move @param {Pick<import("./types.js").Position, "taking">} position @param {(card: string) => string} [showCard] */
export function moveLabel(move, { taking }, showCard = cardLabel) {
  if (move === "done" && taking) return t("move.hold");
  if (move.startsWith("+")) return t("move.more", { card: move.slice(1) }, showCard);
  if (move.startsWith(">")) return t("move.transfer", { card: move.slice(1) }, showCard);
  return move.length === 2 ? showCard(move) : t(`action.${move}`);
}

/** @param {string} day @param {Intl.DateTimeFormatOptions} [style] */
export const dayLabel = (day, style = { dateStyle: "long" }) =>
  new Date(day).toLocaleDateString(locale, { ...style, timeZone: "UTC" });

/** @param {number} fraction */
export const percent = (fraction, signed = false) =>
  fraction.toLocaleString(locale, {
    style: "percent",
    signDisplay: signed ? "exceptZero" : "auto",
  });
