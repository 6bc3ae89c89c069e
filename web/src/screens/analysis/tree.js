// The lines that have been tried. Each runs from the start to a leaf, and the latest visited is first.

/** How many steps two lines share. @param {string[]} one @param {string[]} other */
export function sharedSteps(one, other) {
  const parting = one.findIndex((step, at) => step !== other[at]);
  return parting < 0 ? one.length : parting;
}

/** @param {string[]} line @param {string[]} start */
export const startsWith = (line, start) => sharedSteps(start, line) === start.length;

/** @param {string[][]} lines @param {string[]} line */
export function visiting(lines, line) {
  const leaf = lines.find((one) => startsWith(one, line)) ?? line;
  return [leaf, ...lines.filter((one) => !startsWith(leaf, one))];
}

/**
 * In a steady order, each with the step at which it leaves those before it.
 * @param {string[][]} lines @param {string[]} played the game's own line, which comes first
 */
export function branchesOf(lines, played) {
  const ordered = lines
    .filter((line) => line.length)
    .sort((a, b) => sharedSteps(b, played) - sharedSteps(a, played) || (`${a}` < `${b}` ? -1 : 1));
  return ordered.map((line, at) => ({
    line,
    from: Math.max(0, ...ordered.slice(0, at).map((other) => sharedSteps(line, other))),
  }));
}
