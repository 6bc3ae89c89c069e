import { go } from "../ui/router.js";
import { ruleNames } from "./labels.js";
import { query } from "./links.js";

/**
 * Opens a save. The address alone would open the same kind of game.
 * @param {import("../base/types.js").Save} save @param {{replace?: boolean}} [options]
 */
export function resume({ id, summary: { mode, level, date, rules } }, options) {
  const day = mode === "daily" ? date : null;
  return go(query({ play: mode, level, date: day, rules: ruleNames(rules).join() }), {
    ...options,
    save: id,
  });
}
