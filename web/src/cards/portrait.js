import { siteUrl } from "../base/assets.js";
import { findOpponent } from "../base/opponents.js";
import { h, styled } from "../ui/dom.js";

/** A friend has an initial, on a colour of their own. @param {string} name */
function initial(name) {
  const letters = [...name];
  const hue = letters.reduce((sum, letter) => (sum * 47 + (letter.codePointAt(0) ?? 0)) % 360, 0);
  const about = {
    class: "portrait",
    "data-initial": letters[0]?.toUpperCase(),
    "aria-hidden": "true",
  };
  return styled(h("span", about), { hue });
}

/** @param {string} level anything else gets the player's @param {string} [name] of a person */
export function portrait(level, name) {
  if (name) return initial(name);
  const src = siteUrl(ASSETS.portraits[findOpponent(level)?.id ?? "player"]);
  return h("img", { class: "portrait", src, alt: "", draggable: "false" });
}
