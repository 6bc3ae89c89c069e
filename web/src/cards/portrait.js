import { siteUrl } from "../base/assets.js";
import { findOpponent } from "../base/opponents.js";
import { h } from "../ui/dom.js";

/** @param {string} level anything else gets the player's */
export function portrait(level) {
  const src = siteUrl(ASSETS.portraits[findOpponent(level)?.id ?? "player"]);
  return h("img", { class: "portrait", src, alt: "", draggable: "false" });
}
