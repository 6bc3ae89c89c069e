// A position while it is being set up. Python says whether it is possible.

/** @import {SetUp} from "../../base/types.js" */

export const PILES = /** @type {const} */ ([
  "hand",
  "attacks",
  "defences",
  "opponent",
  "discards",
  "turned",
]);
export const USUAL_HAND = 6;

/**
 * @typedef {(typeof PILES)[number]} Pile
 * @typedef {Record<Pile | "seen", string[]>} Piles
 * @typedef {Piles & {trump: string, talon: number, count?: number, taking: boolean, rules: Record<string, number | boolean>}} Draft
 */

/** @param {Draft} draft */
export const packSize = ({ rules }) => Number(rules.pack ?? 36);

/** As many as there are once two hands are dealt. @param {Draft} draft */
export const fullTalon = (draft) => packSize(draft) - 2 * USUAL_HAND;

/** @param {SetUp} [position] @returns {Draft} */
export function draftOf(position = { trump: "", hand: "" }) {
  const piles = [...PILES, /** @type {const} */ ("seen")].map((pile) => [
    pile,
    position[pile]?.match(/\S+/g) ?? [],
  ]);
  const { trump, talon_count: talon = 0, taking = false, rules = {} } = position;
  const count = position.opponent_count ?? position.opponent?.split(" ").length;
  return {
    .../** @type {Piles} */ (Object.fromEntries(piles)),
    trump,
    talon,
    count,
    taking,
    rules,
  };
}

/** @param {Draft} draft */
export const hasUnbeaten = ({ attacks, defences }) => attacks.length > defences.length;

/** The size of the other hand, which until it is chosen is the likeliest. @param {Draft} draft */
export function countOf(draft) {
  const { count, opponent, talon, attacks, defences, taking } = draft;
  const played = hasUnbeaten(draft) && !taking ? attacks : defences;
  const usual = opponent.length && !talon ? 0 : USUAL_HAND - played.length;
  return Math.max(count ?? usual, opponent.length);
}

/** @param {Draft} draft @returns {SetUp} */
export function positionOf(draft) {
  const piles = PILES.filter((pile) => draft[pile].length);
  return {
    trump: draft.trump,
    hand: "",
    ...Object.fromEntries(piles.map((pile) => [pile, draft[pile].join(" ")])),
    seen: draft.seen.filter((card) => draft.hand.includes(card)).join(" "),
    opponent_count: countOf(draft),
    talon_count: draft.talon,
    taking: draft.taking && hasUnbeaten(draft),
    rules: draft.rules,
  };
}

/** Puts a card on a pile, from wherever it was, or takes it off. @param {Draft} draft @param {Pile} pile @param {string} card @returns {Draft} */
export function toggled(draft, pile, card) {
  const next = { ...draft };
  for (const one of PILES) next[one] = draft[one].filter((other) => other !== card);
  if (draft[pile].includes(card)) return next;
  if (pile !== "turned") return { ...next, [pile]: [...next[pile], card] };
  return { ...next, turned: [card], trump: card.charAt(1), talon: draft.talon || 1 };
}
