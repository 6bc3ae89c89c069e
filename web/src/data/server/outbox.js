// Keeping each save's `submission` true: a score waits in its save until the leaderboard has taken
// it, and is followed until it has been checked, or deleted.

import { computed, signal } from "@preact/signals";
import { FIRST_DAILIES } from "../../../generated/constants.js";
import { UserError } from "../../base/errors.js";
import { t } from "../../base/i18n.js";
import { notifyOnce } from "../../ui/notices.js";
import {
  changeProfile,
  keysOf,
  noteNameSent,
  profile,
  retire,
  unsentName,
} from "../player/profile.js";
import { randomHex, rankedId, UNSENT } from "../saves/save.js";
import { amendSave, inFull, listSaves, loadSave } from "../saves/saves.js";
import {
  deleteEntriesOf,
  fetchHealth,
  fetchLostEntries,
  fetchStanding,
  postScore,
  takesPart,
} from "./leaderboard.js";
import { call, hasLeaderboard } from "./server.js";

/** @import {Brief, Save} from "../../base/types.js" */

const [FIRST_LOOK, AFTER_FAILURE, LONGEST_WAIT] = [500, 5_000, 600_000];

/** Whether the player is waiting for a score to be sent. */
export const sending = signal(false);
let wait = FIRST_LOOK;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let nextRound;
let rounds = Promise.resolve();

/** One at a time, so that a deletion and a submission cannot cross. @param {() => Promise<void>} task */
function inTurn(task) {
  const done = rounds.then(task);
  rounds = done.catch(() => {});
  return done;
}

/** @param {string} key */
async function giveUp(key) {
  retire(key);
  await recheckSubmissions();
}

/** After a deletion. While another key remains, the leaderboard is asked which scores are its. */
export async function recheckSubmissions() {
  const keyLeft = keysOf(profile()).length > 0;
  for (const { id, submission } of await listSaves("submitted")) {
    const taken = submission === "verified" || submission === "pending";
    await amendSave(id, keyLeft && taken ? { submission: "pending" } : UNSENT);
  }
}

/** Returns whether it is settled. @param {Save} save */
async function askAfter({ id, summary }) {
  const standing = await fetchStanding(summary.date ?? "", summary);
  if (standing?.status === "pending") return false;
  await amendSave(id, { ...UNSENT, submission: standing?.status });
  return true;
}

/** Returns whether it is settled. @param {Save} save */
async function submit({ id, record, summary }) {
  try {
    const { status } = await postScore(record);
    await amendSave(id, { submission: status });
    return status !== "pending";
  } catch (error) {
    const refusal = error instanceof UserError ? String(error.about.code) : "";
    // "early" passes by itself, when the server reaches the date that this device's clock has.
    if (!refusal || refusal === "early") throw error;
    // A retry can be told that the day has closed when its first try had arrived.
    const standing = refusal === "closed" ? await fetchStanding(summary.date ?? "", summary) : null;
    await amendSave(
      id,
      standing ? { submission: standing.status } : { submission: "refused", refusal },
    );
    return standing?.status !== "pending";
  }
}

/** A host can remove a score long after it was verified. @param {string} key */
async function learnOfLosses(key) {
  const { deleted, refused = [] } = await fetchLostEntries(key);
  if (deleted) return giveUp(key);
  for (const day of refused) {
    const save = await loadSave(rankedId(day));
    if (save?.submission === "verified") await askAfter(save);
  }
}

/** So that boards, circles and tables show it. */
async function sendName() {
  const name = unsentName();
  if (!name) return;
  for (const key of keysOf(profile())) await call("POST /me/name", { key, body: { name } });
  noteNameSent(name);
}

async function round() {
  clearTimeout(nextRound);
  let settled = true;
  try {
    for (const key of keysOf(profile())) await learnOfLosses(key);
    for (const save of await inFull(await listSaves("sending"))) {
      const { submission } = save;
      if (submission === "queued" && !takesPart()) await amendSave(save.id, UNSENT);
      else if (submission === "queued") settled = (await submit(save)) && settled;
      else if (submission === "pending") settled = (await askAfter(save)) && settled;
    }
    await sendName();
  } catch {
    [settled, wait] = [false, Math.max(wait, AFTER_FAILURE)];
  }
  if (!settled) nextRound = setTimeout(() => inTurn(round), wait * (1 + Math.random() / 2));
  wait = settled ? FIRST_LOOK : Math.min(LONGEST_WAIT, 1.5 * wait);
}

/** Learns of deletions, sends what is queued, and asks after what is being checked. */
export async function synchronise() {
  wait = FIRST_LOOK;
  if (hasLeaderboard) await inTurn(round);
}

/** Sending a score is what agrees to take part. @param {Brief} save */
export async function queue(save) {
  sending.value = true;
  changeProfile({ secret: profile().secret ?? randomHex(16) });
  await amendSave(save.id, { ...UNSENT, submission: "queued" });
  await synchronise();
  sending.value = false;
}

export const deleteEntries = () =>
  inTurn(async () => {
    for (const key of keysOf(profile()).reverse()) {
      await deleteEntriesOf(key);
      await giveUp(key);
    }
  });

/** Better to hear of an outdated page before the ranked attempt than after it. */
async function checkVersion() {
  const health = await fetchHealth().catch(() => null);
  if (health && !Object.hasOwn(FIRST_DAILIES, health.opponent)) notifyOnce(t("update.needed"));
}

export function joinLeaderboard() {
  if (!hasLeaderboard) return;
  addEventListener("online", synchronise);
  document.addEventListener("visibilitychange", () => document.hidden || synchronise());
  computed(unsentName).subscribe(synchronise); // now, and whenever there is a name to send
  checkVersion();
}
