// The hash of the seed from the deal, and the seed itself afterwards.
import { t } from "../base/i18n.js";
import { h } from "../ui/dom.js";

/** @type {Map<string, string>} */
const firstSeen = new Map();

/** @param {string} table @param {import("../base/types.js").TableForPage} state */
export function noteHash(table, state) {
  const key = `${table}/${state.round}`;
  if (!firstSeen.has(key)) firstSeen.set(key, state.seed_hash);
  state.seed_hash = firstSeen.get(key) ?? ""; // so that a server cannot change it at the end
}

/** @param {string} text */
async function sha256(text) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {import("../base/types.js").TableForPage} table */
export function dealCheck({ seed_hash, record }) {
  const verdict = h("p", {});
  // Plain HTTP has no `subtle`, and the player can then hash the seed elsewhere.
  if (record?.seed && crypto.subtle)
    sha256(record.seed).then((hash) =>
      verdict.append(t(hash === seed_hash ? "friends.fair" : "friends.unfair")),
    );
  return h(
    "details",
    { class: "house" },
    h("summary", {}, t("friends.check")),
    h("p", { class: "aside" }, t("friends.hash")),
    h("p", { class: "share-text" }, seed_hash),
    record && h("p", { class: "share-text" }, t("friends.seed", { text: record.seed })),
    verdict,
  );
}
