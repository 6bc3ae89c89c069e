// The coach's longer jobs. Each is many small commands, so a move never waits long behind one.

import { REVIEW_FORMAT } from "../../../generated/constants.js";
import { sayError } from "../../base/i18n.js";
import { notify } from "../../ui/notices.js";
import { resume } from "../matches/resume.js";
import { ask } from "../python/client.js";
import { newSave } from "../saves/save.js";
import { addSave, amendSave, changeSave, inFull, listSaves, loadSave } from "../saves/saves.js";

/** @import {Digest, GameRecord, Note, Overview, Reply, Save} from "../../base/types.js" */

/** @typedef {{id?: string, record: GameRecord, start?: number}} Subject */

const BACKGROUND = { background: true };
const GRADING = 30_000; // confirming a fault plays many deals on, which takes longer than any move

/**
 * Goes on from what is kept with the save, if the source is one, and keeps what it adds.
 * @param {Subject} source @param {number} game @param {AbortSignal} signal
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

/** Several games as one. @param {Digest[]} digests @param {AbortSignal} [signal] */
export const overviewOf = (digests, signal) =>
  ask({ do: "overview", digests }, { ...BACKGROUND, signal });

/** Hard's score from the player's seat. @param {Save} save @param {AbortSignal} signal */
async function addHardScore(save, signal) {
  /** @param {GameRecord} record */
  const playOn = (record) => ask({ do: "play_as_hard", record }, { ...BACKGROUND, signal });
  let match = await playOn({ ...save.record, games: [] });
  while (!match.summary.over) match = await playOn(match.record);
  await amendSave(save.id, { hardScore: match.summary.score });
}

/**
 * Adds to a save all that its result shows. What it finds is of the match once that is over, and
 * until then of the last game.
 * @param {Save} save @param {AbortSignal} signal
 * @param {(news: {progress: number, found?: Digest | Overview}) => void} tell
 */
export async function reviewMatch(save, signal, tell) {
  const { results, over, mode } = save.summary;
  const digests = [];
  for (const at of results.keys()) {
    const digest = await analyse(save, at + 1, signal, (_, done) =>
      tell({ progress: (at + done) / results.length }),
    );
    if (!digest) return;
    digests.push(digest);
  }
  const found = over ? await overviewOf(digests, signal) : digests.at(-1);
  tell({ progress: 1, found });
  // Kept, so that a result which is opened again can be shared before Python has started.
  if (over && save.accuracy !== found?.accuracy)
    await amendSave(save.id, { accuracy: found?.accuracy });
  if (over && mode === "daily" && save.hardScore === undefined) await addHardScore(save, signal);
}

/** @param {Save} save @param {Reply} reply a position to play on from */
function goesOnFrom(save, { record, start }) {
  /** @param {GameRecord} played */
  const opening = ({ rules, games: [game] }) =>
    JSON.stringify([rules, game?.deck, game?.first, game?.moves.split(" ").slice(0, start)]);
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
