// The coach's longer jobs. Each is many small commands, so a move never waits long behind one.

import { messageOf } from "../base/errors.js";
import { say } from "../base/i18n.js";
import { resume } from "../matches/resume.js";
import { ask } from "../python/client.js";
import { inProgress, newSave } from "../storage/save.js";
import { addSave, allSaves, amendSave, changeSave } from "../storage/saves.js";
import { notify } from "../ui/notices.js";

/** @import {Digest, GameRecord, Note, Reply, Save} from "../base/types.js" */
/** @typedef {{record: GameRecord, start?: number}} Source */

const BACKGROUND = { background: true };

/**
 * @param {Source} source @param {number} game @param {AbortSignal} signal
 * @param {(notes: Note[], progress: number) => void} [onProgress]
 * @returns {Promise<Digest | null>} null if the player left first
 */
export async function analyse({ record, start }, game, signal, onProgress) {
  const [subject, options] = [
    { record, start, game },
    { ...BACKGROUND, signal },
  ];
  /** @type {Note[]} */
  const notes = [];
  for (let ply = /** @type {number | null} */ (0); ply !== null; ) {
    if (signal.aborted) return null;
    const step = await ask({ do: "review", ...subject, ply }, options);
    if (step.note) notes.push(step.note);
    onProgress?.(notes, step.progress);
    ply = step.next;
  }
  return ask({ do: "digest", ...subject, notes }, options);
}

/** The save with a digest of this game in it. @param {Save} save @param {number} game @param {AbortSignal} signal
 * @param {(notes: Note[], progress: number) => void} [onProgress]
 */
export async function withDigest(save, game, signal, onProgress) {
  const digest = save.digests?.[game] ? null : await analyse(save, game, signal, onProgress);
  if (!digest) return save;
  return changeSave(save.id, (now = save) => ({
    ...now,
    digests: { ...now.digests, [game]: digest },
  }));
}

/** The save with Hard's score from the player's seat. @param {Save} save @param {AbortSignal} signal */
export async function withHardScore(save, signal) {
  if (save.hardScore !== undefined) return save;
  /** @type {{record: GameRecord, summary: {over: boolean, score: number}}} */
  let match = { record: { ...save.record, games: [] }, summary: { over: false, score: 0 } };
  while (!match.summary.over) {
    if (signal.aborted) return save;
    match = await ask({ do: "play_as_hard", record: match.record }, { ...BACKGROUND, signal });
  }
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
 */
export async function tryAgain({ record }, game, ply, kind, signal) {
  if (settingUp) return;
  settingUp = true;
  try {
    const reply = await ask({ do: "retry", record, game, ply, puzzle: kind === "puzzle" });
    const open = (await allSaves()).find((save) => save.kind === kind && goesOnFrom(save, reply));
    if (signal.aborted) return;
    if (open) return await resume(open);
    // A second go at a day's puzzle still counts as that day's.
    const day = /^puzzle\/[\d-]{10}/.exec(history.state?.save ?? "")?.[0];
    const fresh = newSave(reply, kind);
    await resume(await addSave({ ...fresh, id: day ? `${day}/${fresh.id}` : fresh.id }));
  } catch (error) {
    notify(say(messageOf(error)));
  } finally {
    settingUp = false;
  }
}
