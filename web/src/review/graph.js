// The winning chance through a game, over a slider that steps through it.
import { t } from "../base/i18n.js";
import { fill, h, styled, svg } from "../ui/dom.js";

/** @import {Note} from "../base/types.js" */

export class Graph {
  /** @param {number} last the last position @param {(ply: number) => void} onSeek */
  constructor(last, onSeek) {
    this.last = last || 1;
    this.slider = h("input", { type: "range", min: 0, max: last, "aria-label": t("review.graph") });
    this.slider.addEventListener("input", () => onSeek(this.slider.valueAsNumber));
    this.plot = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" });
    this.marks = h("div", { class: "marks" });
    const caption = h("small", {}, t("review.chance"));
    const picture = h(
      "div",
      { class: "plot", "aria-hidden": "true" },
      caption,
      this.plot,
      this.marks,
    );
    this.root = h("div", { class: "graph" }, picture, this.slider);
  }

  /** @param {Note[]} notes @param {number} [result] once known, where the line ends */
  draw(notes, result) {
    const judged = notes.flatMap(({ ply, verdict }) => (verdict ? { ply, ...verdict } : []));
    const points = judged.flatMap(({ ply, before, after }) => [
      [ply, before],
      [ply + 1, after],
    ]);
    if (result !== undefined) points.push([this.last, result]);
    const line = points.map(([ply = 0, chance = 0]) => [
      (100 * ply) / this.last,
      100 - 100 * chance,
    ]);
    const floor = [
      [line.at(-1)?.[0] ?? 0, 100],
      [line[0]?.[0] ?? 0, 100],
    ];
    fill(
      this.plot,
      svg("polygon", { points: [...line, ...floor].join(" ") }),
      svg("path", { d: "M0 50H100" }),
      svg("polyline", { points: line.join(" ") }),
    );
    const slips = judged.filter(({ grade }) => grade !== "best" && grade !== "fine");
    const marks = slips.map(({ ply, before, grade }) =>
      styled(h("i", { class: grade }), { x: ply / this.last, y: before }),
    );
    fill(this.marks, ...marks);
  }

  /** @param {number} ply */
  point(ply) {
    this.slider.valueAsNumber = ply;
    this.slider.setAttribute("aria-valuetext", t("place.move", { number: ply + 1 }));
  }
}
