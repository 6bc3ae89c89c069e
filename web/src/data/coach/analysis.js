// Reviewing a game, a move at a time, and playing on from one of its positions.

import { REVIEW_FORMAT } from "../../../generated/constants.js";
import { sayError } from "../../base/i18n.js";
import { notify } from "../../ui/notices.js";
import { resume } from "../matches/resume.js";
import { ask } from "../python/client.js";
import { newSave } from "../saves/save.js";
import { addSave, changeSave, inFull, listSaves, loadSave } from "../saves/saves.js";

/** @import {Digest, GameRecord, Note, Reply, Review, ReviewStep, Save} from "../../base/types.js" */

/** @typedef {{id?: string, record: GameRecord, start?: number}} Subject */

/** @returns {Review} */
export const newReview = () => ({ format: REVIEW_FORMAT, notes: [], next: 0 });

/**
 * Adds notes as far as the record goes.
 * @param {Subject} source @param {number} game @param {Review} review @param {AbortSignal} signal
 * @param {(step: ReviewStep) => unknown} [onStep]
 */
export async function grade({ record, start }, game, review, signal, onStep) {
  const options = { background: true, signal };
  while (review.next !== null && !signal.aborted) {
    const step = await ask({ do: "review", record, start, game, ply: review.next }, options);
    if (step.note) review.notes.push(step.note);
    review.next = step.next;
    await onStep?.(step);
  }
}

/**
 * Goes on from what is kept with the save, if the source is one, and keeps what it adds.
 * @param {Subject} source @param {number} game @param {AbortSignal} signal
 * @param {(notes: Note[], progress: number) => void} [onProgress]
 * @param {Review} [begun] while the game was being played
 * @returns {Promise<Digest | null>} null if the player left first
 */
export async function analyse(source, game, signal, onProgress, begun = newReview()) {
  const { id, record, start } = source;
  const stored = id ? await loadSave(id) : undefined;
  const review = stored?.reviews?.[game] ?? begun;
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
  await grade(source, game, review, signal, (step) => {
    onProgress?.(review.notes, step.progress);
    return step.note?.habit && step.next !== null && keep(); // a fault is what takes time
  });
  if (signal.aborted) return null;
  const digest = await ask(
    { do: "digest", record, start, game, notes: review.notes },
    { background: true, signal },
  );
  await keep(digest);
  return digest;
}

/** In the second worker, so that the player can move meanwhile. @param {Pick<Save, "record" | "kind" | "start">} save @param {AbortSignal} signal */
export const askHint = ({ record, kind, start }, signal) =>
  ask({ do: "hint", record, kind, start }, { background: true, signal });

/** Several games as one. @param {Digest[]} digests @param {import("../python/client.js").Asking} [options] */
export const overviewOf = (digests, options) => ask({ do: "overview", digests }, options);

/** @param {Save} save @param {Reply} reply a position to play on from */
function goesOnFrom(save, { record, start }) {
  /** @param {GameRecord} played */
  const opening = ({ rules, games: [game] }) =>
    JSON.stringify([
      [rules, game?.deck, game?.first, game?.position, game?.unseen],
      game?.moves.split(" ").slice(0, start),
    ]);
  return save.start === start && opening(save.record) === opening(record);
}

let settingUp = false;

/**
 * Plays on from a position: in the unfinished try at it, or else in a new save.
 * @param {Subject} source @param {number} game @param {number} ply
 * @param {"retry" | "puzzle"} kind
 * @param {string} [puzzle] the name of the one that this is a try at
 */
export async function tryAgain({ record }, game, ply, kind, puzzle) {
  if (settingUp) return;
  settingUp = true;
  const address = location.href;
  try {
    const reply = await ask({ do: "retry", record, game, ply, puzzle: kind === "puzzle" });
    const tries = (await listSaves("open")).filter((save) => save.kind === kind);
    const open = (await inFull(tries)).find((save) => goesOnFrom(save, reply));
    if (location.href !== address) return; // the player has left meanwhile
    if (open) return await resume(open);
    const fresh = newSave(reply, kind);
    await resume(await addSave({ ...fresh, id: puzzle ? `${puzzle}/${fresh.id}` : fresh.id }));
  } catch (error) {
    notify(sayError(error));
  } finally {
    settingUp = false;
  }
}
