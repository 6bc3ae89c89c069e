// Looking back: the last bout in cards, and a log of them all.
import { t } from "../base/i18n.js";
import { cardChip, namedCard } from "../cards/face.js";
import { fill, h } from "../ui/dom.js";
import { describeBoutEnd } from "./speech.js";

/** @import {Bout} from "../base/types.js" */

/** @param {Bout} bout @param {(card: string) => HTMLElement} draw @param {string} look */
const pairsOf = ({ attacks, defences }, draw, look) =>
  attacks.map((attack, at) =>
    h("div", { class: look }, draw(attack), defences[at] && draw(defences[at])),
  );

/** @param {Bout} bout @param {string[]} names */
const heading = ({ attacker, defender }, names) =>
  t("bout.sides", { name: names[attacker], other: names[defender] });

/** @param {Bout} bout @param {string[]} names */
export const boutPicture = (bout, names) => [
  h("h3", {}, heading(bout, names)),
  h("div", { class: "example" }, ...pairsOf(bout, namedCard, "pair")),
  h("p", {}, describeBoutEnd(bout, names)),
];

/** Only a wide screen shows it. */
export class BoutLog {
  #list = h("ol", { tabindex: 0, "aria-label": t("bout.log") });
  #drawn = "";
  root = h("section", { class: "log" }, h("h2", {}, t("bout.log")), this.#list);

  /** @param {Bout[]} bouts @param {string[]} names */
  draw(bouts, names) {
    const state = JSON.stringify(bouts.at(-1) ?? null);
    if (state === this.#drawn) return;
    this.#drawn = state;
    const rows = bouts.map((bout) =>
      h(
        "li",
        { "data-took": bout.took },
        h("b", {}, bout.number),
        h("span", {}, heading(bout, names)),
        h("small", {}, bout.took ? t("bout.took", { count: bout.size }) : t("bout.beaten")),
        bout.attacks.length > 0 && h("div", { class: "chips" }, ...pairsOf(bout, cardChip, "duo")),
      ),
    );
    fill(
      this.#list,
      ...(rows.length ? rows.reverse() : [h("li", { class: "aside" }, t("bout.none"))]),
    );
  }
}
