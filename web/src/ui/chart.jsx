/**
 * A bar chart that a screen reader hears as a list.
 * @param {{bars: {value: number, label: string, description: string, marked?: boolean}[]}} props
 */
export function BarChart({ bars }) {
  const most = Math.max(1, ...bars.map(({ value }) => value));
  return (
    <ol class="chart">
      {bars.map(({ value, label, description, marked }) => (
        <li class={marked ? "marked" : ""} title={description} style={{ "--share": value / most }}>
          <span class="unseen">{description}</span>
          <b aria-hidden="true">{value || ""}</b>
          <small aria-hidden="true">{label}</small>
        </li>
      ))}
    </ol>
  );
}

/**
 * A line among named levels. It is only a picture, so give its figures too.
 * @param {{values: number[], guides: {value: number, label: string}[], margin: number}} props
 *   `margin` is above and below the line, in its own units
 */
export function LineChart({ values, guides, margin }) {
  const [width, height] = [300, 150];
  const [low, high] = [Math.min(...values) - margin, Math.max(...values) + margin];
  const yOf = (/** @type {number} */ value) => (height * (high - value)) / (high - low);
  const step = (width - 75) / (values.length - 1);
  const points = values.map((value, at) => `${70 + step * at},${yOf(value)}`);
  let lastLabel = height + 4;
  const lines = guides.map(({ value, label }) => {
    const y = yOf(value);
    if (y < 6 || y > lastLabel - 10) return null;
    lastLabel = y;
    return [<path d={`M70 ${y}H${width}`} />, <text y={y + 3}>{label}</text>];
  });
  return (
    <svg class="line-chart" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {lines}
      <polyline points={points.join(" ")} />
      {points.length <= 30 && <path class="dots" d={`M${points.join("h0M")}h0`} />}
    </svg>
  );
}
