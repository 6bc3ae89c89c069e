// Calling back a player who has gone from a table to another screen, such as their review.

import { t } from "../../base/i18n.js";
import { sleep } from "../../base/sleep.js";
import { recall, remember } from "../../base/tab.js";
import { query } from "../../data/matches/links.js";
import { guest, visitTo } from "../../data/player/guest.js";
import { feedback } from "../../table/sound.js";
import { notifyWithLink } from "../../ui/notices.js";
import { catchUp } from "./history.js";
import { isRefusal, request } from "./requests.js";

/** @import {TableState} from "../../base/types.js" */

/** @typedef {Pick<TableState, "version" | "round" | "state" | "awaited" | "seat">} Known */
/** @typedef {{id: string, known: Known, until: number}} Watch */

const [POLLING, PATIENCE] = [3_000, 30 * 60_000];

let watching = new AbortController();

export function stopWatching() {
  watching.abort();
  remember("watch", null);
}

/** @param {Known} before @param {Known} now */
function newsOf(before, now) {
  if (now.round > before.round) return "friends.dealt_elsewhere";
  const isWanted = (/** @type {Known} */ { awaited, seat }) => awaited.includes(seat);
  if (!isWanted(now) || (isWanted(before) && before.state === now.state)) return "";
  return now.state === "over" ? "friends.rematch_elsewhere" : "friends.wanted_elsewhere";
}

/** @param {string} id @param {Known} table as it was when the player went */
export function watchFromElsewhere(id, { version, round, state, awaited, seat }) {
  watch({ id, known: { version, round, state, awaited, seat }, until: Date.now() + PATIENCE });
}

/** After a reload, which also repeats the last call. */
export function resumeWatching() {
  const kept = /** @type {Watch | null} */ (recall("watch"));
  if (kept) watch(kept);
}

/** @param {Watch} begun */
async function watch(begun) {
  stopWatching();
  remember("watch", begun);
  watching = new AbortController();
  const [{ signal }, { id, until }] = [watching, begun];
  const isOn = () => !signal.aborted && Date.now() < until && visitTo(id)?.leaving === false;
  let { known } = begun;
  for (await sleep(POLLING); isOn(); await sleep(POLLING)) {
    const asked = { path: { table: id }, key: guest().key };
    const table = await request("GET /tables/{table}", {
      ...asked,
      query: { since: known.version, elsewhere: 1 },
    }).catch((error) => void (isRefusal(error) && stopWatching()));
    if (!table || !("state" in table) || !isOn()) continue;
    const news = newsOf(known, table);
    if (news) {
      notifyWithLink(t(news), t("friends.return"), query({ table: id }), signal);
      feedback("nudge");
    }
    if (known.state === "playing" && table.state !== "playing") catchUp();
    known = table;
  }
}
