import { h, styled } from "./dom.js";

/**
 * A bar chart that a screen reader hears as a list.
 * @param {{value: number, label: string, description: string, marked?: boolean}[]} bars
 * @param {number} most the value of a full bar
 */
export function barChart(bars, most) {
  const items = bars.map(({ value, label, description, marked }) =>
    h(
      "li",
      { class: marked ? "marked" : null, title: description },
      h("span", { class: "unseen" }, description),
      styled(h("b", { "aria-hidden": "true" }, value || ""), { share: value / most }),
      h("small", { "aria-hidden": "true" }, label),
    ),
  );
  return h("ol", { class: "chart" }, ...items);
}
