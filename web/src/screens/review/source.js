// The record that a review's address names: a save, or one that travels in the link.

import { messageOf, UserError } from "../../base/errors.js";
import { say } from "../../base/i18n.js";
import { linkedRecord } from "../../data/matches/links.js";
import { ask } from "../../data/python/client.js";
import { dealsAreSecret } from "../../data/saves/ranked.js";
import { loadSave } from "../../data/saves/saves.js";
import { notify } from "../../ui/notices.js";

/** @import {Route, Save} from "../../base/types.js" */

/** @typedef {Pick<Save, "record" | "summary"> & Partial<Save>} Source */

/** @param {AbortSignal} signal */
async function recordInLink(signal) {
  const cut = new UserError({ key: "error.cut_link" });
  const file = linkedRecord(location.hash);
  if (!file) throw cut;
  const source = await ask({ do: "read_record", file }, { signal }).catch((error) => {
    throw messageOf(error).key === "error.not_json" ? cut : error;
  });
  if (source.warning) notify(say(source.warning));
  return source;
}

/** @param {Route} route @returns {Promise<Source>} */
export async function sourceOf({ params, signal }) {
  const id = params.get("id");
  const source = await (id ? loadSave(id) : recordInLink(signal));
  if (!source) throw new UserError({ key: "error.no_record" });
  const { date, results } = source.summary;
  if (await dealsAreSecret(date)) throw new UserError({ key: "error.face_up" });
  // One's own game is not shown face up while it is being played.
  if (id && Number(params.get("game") ?? 1) > results.length)
    throw new UserError({ key: "error.no_record" });
  const games = id ? source.record.games.slice(0, results.length) : source.record.games;
  return { ...source, record: { ...source.record, games } };
}
