// Texts in the player's language. Only the catalog in use is downloaded.

import { computed, signal } from "@preact/signals";
import { downloadJson } from "./assets.js";
import { messageOf, UserError } from "./errors.js";
import { settings, writesCyrillic } from "./settings.js";

/** @import {Message, Position} from "./types.js" */

/** @typedef {Record<string, any>} Details */

/** @type {Record<string, string>} */
const SUIT_SIGNS = { C: "♣\ufe0e", D: "♦\ufe0e", H: "♥\ufe0e", S: "♠\ufe0e" };
/** @type {Record<string, string>} */
const CYRILLIC = { J: "В", Q: "Д", K: "К", A: "Т" };

const catalog = signal(/** @type {Record<string, string | Record<string, string>>} */ ({}));
let plurals = new Intl.PluralRules("en");
/** For dates and numbers: the language, with the region that the browser gives for it. */
export let locale = "en";

/** The sets of texts that are in use, each a file for every language. */
const sets = new Set([ASSETS.catalogs]);
/** @type {Map<string, object>} */
const downloaded = new Map();

export const language = computed(() => {
  const preferred = [settings.language, ...navigator.languages.map((tag) => tag.split("-")[0])];
  return preferred.find((code = "") => Object.hasOwn(ASSETS.catalogs, code)) ?? "en";
});

/** @param {Record<string, string>} files */
async function textsIn(files) {
  const file = files[language.value] ?? "";
  if (!downloaded.has(file)) downloaded.set(file, await downloadJson(file));
  return downloaded.get(file);
}

/** @returns {Promise<void>} */
export async function loadLanguage() {
  const chosen = language.value;
  const parts = await Promise.all([...sets].map(textsIn));
  if (chosen !== language.value) return;
  if (parts.length !== sets.size) return loadLanguage(); // another set was added meanwhile
  document.documentElement.lang = chosen;
  const regional = new RegExp(`^${chosen}-[A-Z]{2}$`);
  locale = navigator.languages.find((tag) => regional.test(tag)) ?? chosen;
  plurals = new Intl.PluralRules(chosen);
  catalog.value = Object.assign({}, ...parts);
  writesCyrillic.value = /\p{sc=Cyrillic}/u.test(t("title"));
}

/** @param {Record<string, string>} [files] by language */
async function addTexts(files) {
  if (!files) return;
  const isNew = !sets.has(files);
  await textsIn(files);
  sets.add(files);
  if (isNew) await loadLanguage();
}

/**
 * Makes a loader for code that is bundled apart, and for any texts that tools/site.js keeps under its name.
 * @template Bundle @param {string} name @param {() => Promise<Bundle>} load
 */
export const withTexts = (name, load) => () =>
  Promise.all([load(), addTexts(ASSETS.lateTexts[name])]).then(
    ([bundle]) => bundle,
    () => Promise.reject(new UserError({ key: "error.download", file: `${name}.js` })),
  );

/** @param {string} key */
export const hasText = (key) => key in catalog.value;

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
  const entry = catalog.value[key] ?? key;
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

/** @param {unknown} error */
export const sayError = (error) => say(messageOf(error));

/** The same for a screen reader, which may not know the suits' signs. @param {Message} message */
export const sayAloud = (message) =>
  t(hasText(`spoken.${message.key}`) ? `spoken.${message.key}` : message.key, message, cardName);

/** @param {string} move @param {Pick<Position, "taking">} position @param {(card: string) => string} [showCard] */
export function moveLabel(move, { taking }, showCard = cardLabel) {
  if (move === "done" && taking) return t("move.hold");
  if (move.startsWith("+")) return t("move.more", { card: move.slice(1) }, showCard);
  if (move.startsWith(">")) return t("move.transfer", { card: move.slice(1) }, showCard);
  return move.length === 2 ? showCard(move) : t(`action.${move}`);
}

/** @param {string} day @param {Intl.DateTimeFormatOptions} [style] */
export const dayLabel = (day, style = { dateStyle: "long" }) =>
  new Date(day).toLocaleDateString(locale, { ...style, timeZone: "UTC" });

/** @param {number} time */
export const timeLabel = (time) =>
  new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });

/** @param {number} number */
export const signed = (number) => number.toLocaleString(locale, { signDisplay: "exceptZero" });

/** @param {number} fraction */
export const percent = (fraction, withSign = false) =>
  fraction.toLocaleString(locale, {
    style: "percent",
    signDisplay: withSign ? "exceptZero" : "auto",
  });
