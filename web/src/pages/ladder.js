// The opponents, weakest first, with whom the player has beaten and whom to try next.
import { LADDER } from "../../generated/constants.js";
import { hasText, t } from "../base/i18n.js";
import { findOpponent, opponentName } from "../base/opponents.js";
import { emblem } from "../cards/emblems.js";
import { portrait } from "../cards/portrait.js";
import { chosenLevel } from "../matches/tables.js";
import { ladderProgress } from "../storage/rating.js";
import { fill, h } from "../ui/dom.js";
import { remember } from "../ui/options.js";

export class Ladder {
  about = h("div", { class: "opponent" });

  /** @param {import("../storage/rating.js").RatedGame[]} games @param {() => unknown} [onChoice] */
  constructor(games, onChoice) {
    const { beaten, next } = ladderProgress(games);
    const rungs = LADDER.map(({ level, rating }) => {
      const state = beaten.has(level) ? "beaten" : level === next?.level && "next";
      const label = [opponentName(level), rating, state && t(`ladder.${state}`)]
        .filter(Boolean)
        .join(", ");
      const onchange = () => {
        remember({ opponent: level });
        this.draw();
        onChoice?.();
      };
      return h(
        "label",
        { title: label, "data-progress": state },
        h("input", {
          type: "radio",
          name: "opponent",
          value: level,
          "aria-label": label,
          onchange,
        }),
        portrait(level),
        state === "beaten" && emblem("won"),
      );
    });
    const advice = next ? t("ladder.try", { name: opponentName(next.level) }) : t("ladder.done");
    const count = t("ladder.count", { count: beaten.size, limit: LADDER.length });
    this.rungs = h(
      "fieldset",
      { class: "ladder" },
      h("legend", { class: "unseen" }, t("ladder")),
      h("div", {}, ...rungs),
      h("p", { class: "aside" }, `${count} · `, h("b", {}, advice)),
    );
    this.draw();
  }

  draw() {
    const level = chosenLevel();
    const { id, rating } = findOpponent(level) ?? {};
    for (const radio of this.rungs.querySelectorAll("input")) radio.checked = radio.value === level;
    const facts = [rating, hasText(`level.${level}`) && t(`level.${level}`)].filter(Boolean);
    fill(
      this.about,
      portrait(level),
      h("h2", {}, opponentName(level), " ", h("small", {}, facts.join(" · "))),
      h("p", {}, t(`style.${id}`)),
    );
  }
}
