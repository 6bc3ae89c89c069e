import { h, styled, svg } from "./dom.js";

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

/**
 * A line among named levels. It is only a picture, so give its figures too.
 * @param {number[]} values @param {{value: number, label: string}[]} guides
 * @param {number} margin above and below the line, in its own units
 */
export function lineChart(values, guides, margin) {
  const [width, height] = [300, 150];
  const [low, high] = [Math.min(...values) - margin, Math.max(...values) + margin];
  const yOf = (/** @type {number} */ value) => (height * (high - value)) / (high - low);
  const points = values.map(
    (value, at) => `${70 + ((width - 75) * at) / (values.length - 1)},${yOf(value)}`,
  );
  let lastLabel = height + 4;
  const lines = guides.flatMap(({ value, label }) => {
    const y = yOf(value);
    if (y < 6 || y > lastLabel - 10) return [];
    lastLabel = y;
    return [svg("path", { d: `M70 ${y}H${width}` }), svg("text", { y: y + 3 }, label)];
  });
  const box = { class: "line-chart", viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" };
  const dots = points.length <= 30 && svg("path", { class: "dots", d: `M${points.join("h0M")}h0` });
  return svg("svg", box, ...lines, svg("polyline", { points: points.join(" ") }), dots || "");
}
