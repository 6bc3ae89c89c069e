// How to play.

import { t } from "../base/i18n.js";
import { namedCard } from "../cards/face.js";
import { h } from "../ui/dom.js";
import { linkButton, panel, showPage } from "../ui/widgets.js";

/** Each section's pictures: cards joined by a slash are an attack and its defence. */
const SECTIONS = {
  aim: "6C 9D JS QH AC",
  bout: "7C/TC KS/6H",
  throw_in: "7C/TC 7D/JD TS",
  draw: "",
  swap: "6H AH",
  score: "",
  tips: "8C 8D 8S",
  tables: "",
  house: "",
  ladder: "",
  fair: "",
  keys: "",
  history: "JD QS KC",
};

/** @param {string} cards */
function illustration(cards) {
  const groups = cards.split(" ").map((group) => group.split("/").map((card) => namedCard(card)));
  return h(
    "div",
    { class: "example" },
    ...groups.map((faces) => h("div", { class: "pair" }, ...faces)),
  );
}

/** @param {import("../base/types.js").Route} route */
export function rulesView(route) {
  const sections = Object.entries(SECTIONS).map(([name, cards]) => {
    const paragraphs = t(`rules.${name}.text`)
      .split("\n")
      .map((text) => h("p", {}, text));
    return panel(t(`rules.${name}`), cards && illustration(cards), ...paragraphs);
  });
  showPage(
    route,
    t("rules"),
    linkButton(t("guide.play"), "?play=tutorial", { class: "button gold" }),
    ...sections,
  );
}
