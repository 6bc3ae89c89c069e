// The game's picture: a fan of cards, with the durak in the middle.
import { h } from "../ui/dom.js";
import { emblem } from "./emblems.js";
import { cardBack, cardFace } from "./face.js";
import { portrait } from "./portrait.js";

export function heroFan() {
  const face = h("span", { class: "face" }, portrait("wolf"), emblem("lost"));
  const fool = h("span", { class: "card fool" }, face);
  return h("div", { class: "hero" }, cardBack(), cardFace("6H"), fool, cardFace("AH"), cardBack());
}
