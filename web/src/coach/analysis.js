// The coach's longer jobs. Each is many small commands, so a move never waits long behind one.

import { REVIEW_FORMAT } from "../../generated/constants.js";
import { messageOf } from "../base/errors.js";
import { say } from "../base/i18n.js";
import { resume } from "../matches/resume.js";
import { ask } from "../python/client.js";
import { inProgress, newSave } from "../storage/save.js";
import { addSave, allSaves, amendSave, changeSave, loadSave } from "../storage/saves.js";
import { notify } from "../ui/notices.js";

/** @import {Digest, GameRecord, Note, Reply, Save} from "../base/types.js" */
/** @typedef {{id?: string, record: GameRecord, start?: number}} Source */

const BACKGROUND = { background: true };
const GRADING = 30_000; // confirming a fault plays many deals on, which takes longer than any move

/**
 * Goes on from what is kept with the save, if the source is one, and keeps what it adds.
 * @param {Source} source @param {number} game @param {AbortSignal} signal
 * @param {(notes: Note[], progress: number) => void} [onProgress]
 * @returns {Promise<Digest | null>} null if the player left first
 */
export async function analyse({ id, record, start }, game, signal, onProgress) {
  const stored = id ? await loadSave(id) : undefined;
  const review = stored?.reviews?.[game] ?? { format: REVIEW_FORMAT, notes: [], next: 0 };
  onProgress?.(review.notes, review.next === null ? 1 : 0);
  if (stored?.digests?.[game]) return stored.digests[game];
  /** @param {Digest} [digest] */
  const keep = (digest) =>
    id &&
    changeSave(
      id,
      (now) =>
        now && {
          ...now,
          reviews: { ...now.reviews, [game]: review },
          ...(digest && { digests: { ...now.digests, [game]: digest } }),
        },
    );
  const [subject, options] = [
    { record, start, game },
    { ...BACKGROUND, signal, patience: GRADING },
  ];
  while (review.next !== null) {
    if (signal.aborted) return null;
    const step = await ask({ do: "review", ...subject, ply: review.next }, options);
    if (step.note) review.notes.push(step.note);
    review.next = step.next;
    onProgress?.(review.notes, step.progress);
    if (step.note?.habit && step.next !== null) await keep(); // a fault is what takes time
  }
  const digest = await ask({ do: "digest", ...subject, notes: review.notes }, options);
  await keep(digest);
  return digest;
}

/** The save with a digest of this game in it. @param {Save} save @param {number} game @param {AbortSignal} signal
 * @param {(notes: Note[], progress: number) => void} [onProgress]
 */
export async function withDigest(save, game, signal, onProgress) {
  await analyse(save, game, signal, onProgress);
  return (await loadSave(save.id)) ?? save;
}

/** Several games as one. @param {Digest[]} digests @param {AbortSignal} signal */
export const overviewOf = (digests, signal) =>
  ask({ do: "overview", digests }, { ...BACKGROUND, signal });

/** The save with Hard's score from the player's seat. @param {Save} save @param {AbortSignal} signal */
export async function withHardScore(save, signal) {
  if (save.hardScore !== undefined) return save;
  /** @param {GameRecord} record */
  const playOn = (record) => ask({ do: "play_as_hard", record }, { ...BACKGROUND, signal });
  let match = await playOn({ ...save.record, games: [] });
  while (!match.summary.over) match = await playOn(match.record);
  return (await amendSave(save.id, { hardScore: match.summary.score })) ?? save;
}

/** @param {Save} save @param {Reply} reply a position to play on from */
function goesOnFrom(save, { record, start }) {
  /** @param {GameRecord} played */
  const opening = ({ rules, games: [game] }) =>
    JSON.stringify([rules, game?.deck, game?.first, game?.moves.split(" ").slice(0, start)]);
  return inProgress(save) && save.start === start && opening(save.record) === opening(record);
}

let settingUp = false;

/**
 * Plays on from a position: in the unfinished try at it, or else in a new save.
 * @param {Source} source @param {number} game @param {number} ply
 * @param {"retry" | "puzzle"} kind @param {AbortSignal} signal
 * @param {string} [puzzle] the name of the one that this is a try at
 */
export async function tryAgain({ record }, game, ply, kind, signal, puzzle) {
  if (settingUp) return;
  settingUp = true;
  try {
    const reply = await ask({ do: "retry", record, game, ply, puzzle: kind === "puzzle" });
    const open = (await allSaves()).find((save) => save.kind === kind && goesOnFrom(save, reply));
    if (signal.aborted) return;
    if (open) return await resume(open);
    const fresh = newSave(reply, kind);
    await resume(await addSave({ ...fresh, id: puzzle ? `${puzzle}/${fresh.id}` : fresh.id }));
  } catch (error) {
    notify(say(messageOf(error)));
  } finally {
    settingUp = false;
  }
}
