// A game's moves, bout by bout, with the player's graded.
import { moveLabel, t } from "../base/i18n.js";
import { namesAt } from "../base/opponents.js";
import { fill, h, set } from "../ui/dom.js";

/** @import {Note, Position} from "../base/types.js" */

/** @type {Record<string, string>} */
const SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

export class MoveList {
  /** @type {Map<number, HTMLElement>} */
  #buttons = new Map();

  /** @param {Position[]} frames @param {string[]} moves @param {(ply: number) => unknown} seek */
  constructor(frames, moves, seek) {
    this.list = h("ol", { class: "moves" });
    const grades = ["best", "fine", ...Object.keys(SIGNS)].map((grade) =>
      h("span", { class: `grade ${grade}` }, `${t(`grade.${grade}`)} ${SIGNS[grade] ?? ""}`),
    );
    this.legend = h("p", { class: "legend" }, ...grades);
    this.root = h(
      "section",
      { class: "log" },
      h("h2", {}, t("review.moves")),
      this.legend,
      this.list,
    );
    const names = frames[0] ? namesAt(frames[0]) : [];
    let bout = h("div");
    for (const [ply, move] of moves.entries()) {
      const frame = /** @type {Position} */ (frames[ply]);
      if (!ply || (!frame.attacks.length && frames[ply - 1]?.attacks.length)) {
        const [name, other] = ["attacker", "defender"].map(
          (role) => names[frame.seats.findIndex((seat) => seat.role === role)],
        );
        bout = h("div");
        const number = h("b", {}, this.list.childElementCount + 1);
        this.list.append(
          h("li", {}, number, h("span", {}, t("bout.sides", { name, other })), bout),
        );
      }
      if (move === "done" && frame.mover) continue;
      const look = {
        type: "button",
        class: frame.mover ? "theirs" : "mine",
        onclick: () => seek(ply),
      };
      this.#buttons.set(
        ply,
        bout.appendChild(
          h(
            "button",
            look,
            move === "done" && frame.taking ? t("action.enough") : moveLabel(move, frame),
            h("i"),
          ),
        ),
      );
    }
  }

  /** @param {Note[]} notes */
  grade(notes) {
    for (const { ply, verdict } of notes) {
      const control = this.#buttons.get(ply);
      if (!verdict || !control?.lastElementChild || control.title) continue;
      set(control, { class: `mine grade ${verdict.grade}`, title: t(`grade.${verdict.grade}`) });
      fill(control.lastElementChild, SIGNS[verdict.grade]);
    }
  }

  /** @param {number} ply */
  point(ply) {
    for (const [at, control] of this.#buttons)
      set(control, { "aria-current": at === ply && "step" });
    if (this.list.offsetHeight) this.#buttons.get(ply)?.scrollIntoView({ block: "nearest" });
  }
}
