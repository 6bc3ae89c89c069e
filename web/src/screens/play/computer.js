// Fetching the computer before Python asks for it, which saves a slow line a second or so.

import { NETWORK_LEVELS } from "../../../generated/constants.js";
import { prefetch } from "../../data/python/client.js";

/**
 * A wrong guess only wastes a download, since Python names whatever it lacks.
 * @param {string | undefined} version @param {string} level
 * @param {{seats?: unknown, pack?: unknown, several?: unknown}} table
 */
export function prefetchComputer(version, level, { seats = 2, pack = 36, several }) {
  prefetch(version);
  const network = seats === 2 && pack === 36 && !several ? "classic" : "tables";
  if (NETWORK_LEVELS.includes(level)) prefetch(`${version}-${network}`);
}
