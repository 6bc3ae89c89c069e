// Calling back a player who has gone from a table to another screen, such as their review.

import { t } from "../../base/i18n.js";
import { sleep } from "../../base/sleep.js";
import { query } from "../../data/matches/links.js";
import { guest, visitTo } from "../../data/player/guest.js";
import { feedback } from "../../table/sound.js";
import { notifyWithLink } from "../../ui/notices.js";
import { catchUp } from "./history.js";
import { isRefusal, request } from "./requests.js";

/** @import {TableState} from "../../base/types.js" */

const [POLLING, PATIENCE] = [3_000, 30 * 60_000];

let watching = new AbortController();

export const stopWatching = () => watching.abort();

/** @param {TableState} before @param {TableState} now */
function newsOf(before, now) {
  if (now.round > before.round) return "friends.dealt_elsewhere";
  const isWanted = (/** @type {TableState} */ { awaited, seat }) => awaited.includes(seat);
  if (!isWanted(now) || (isWanted(before) && before.state === now.state)) return "";
  return now.state === "over" ? "friends.rematch_elsewhere" : "friends.wanted_elsewhere";
}

/** @param {string} id @param {TableState} left as it was when the player went */
export async function watchFromElsewhere(id, left) {
  stopWatching();
  watching = new AbortController();
  const [{ signal }, until] = [watching, Date.now() + PATIENCE];
  const isOn = () => !signal.aborted && Date.now() < until && visitTo(id)?.leaving === false;
  let known = left;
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
