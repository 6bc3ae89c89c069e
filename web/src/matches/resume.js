import { go } from "../ui/router.js";
import { query, tableFields } from "./links.js";

/**
 * Opens a save. The address alone would open the same kind of game.
 * @param {import("../base/types.js").Save} save @param {{replace?: boolean}} [options]
 */
export function resume({ id, summary }, options) {
  const { mode, level, date } = summary;
  const day = mode === "daily" ? date : null;
  return go(query({ play: mode, level, date: day, ...tableFields(summary) }), {
    ...options,
    save: id,
  });
}
