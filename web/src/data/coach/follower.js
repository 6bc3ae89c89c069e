// Keeps up with a match as it is played, so that its result is ready when it ends. It only adds to
// the save: what may be shown, and when, is for the screens to say.

import { watch } from "../../ui/follow.js";
import { ask } from "../python/client.js";
import { isMidGame } from "../saves/save.js";
import { amendSave, loadSave } from "../saves/saves.js";
import { analyse, grade, newReview, overviewOf } from "./analysis.js";

/** @import {GameRecord, Save} from "../../base/types.js" */

/** @param {Save} save @param {number} game */
const movesOf = ({ record }, game) => record.games[game - 1]?.moves ?? "";

export class Follower {
  /** The notes on the game in play. They are not stored, since an undo can unmake them. */
  #early = { game: 0, moves: "", review: newReview() };
  /** Hard's match from the player's seat, as far as it has got. @type {GameRecord | undefined} */
  #hards;
  /** @type {Save | undefined} */
  #latest;

  /** @param {string} id @param {AbortSignal} signal @param {(progress: number | null) => void} tell null if it has failed */
  constructor(id, signal, tell) {
    this.options = { background: true, signal };
    this.tell = tell;
    let turn = Promise.resolve();
    watch(
      signal,
      () => loadSave(id),
      (save) => {
        if (!save || save.revision === this.#latest?.revision) return;
        if (save.screen?.state === "waiting") return; // the next position is a moment away
        this.#latest = save;
        turn = turn.then(() => this.#catchUp(save)).catch(() => tell(null));
      },
    );
  }

  /** @param {Save} save @param {number} game */
  #notesOn(save, game) {
    const { moves, review } = this.#early;
    return game === this.#early.game && movesOf(save, game).startsWith(moves)
      ? review
      : newReview();
  }

  /** @param {Save} save */
  async #catchUp(save) {
    if (save !== this.#latest) return;
    const [{ results, over, mode }, { signal }] = [save.summary, this.options];
    const digests = [];
    for (let game = 1; game <= results.length; game++) {
      /** @param {unknown} _ @param {number} done */
      const tell = (_, done) => this.tell((game - 1 + done) / results.length);
      const digest =
        save.digests?.[game] ??
        (await analyse(save, game, signal, tell, this.#notesOn(save, game)));
      if (!digest) return;
      digests.push(digest);
    }
    if (isMidGame(save)) await this.#gradeSoFar(save, results.length + 1);
    if (over && (save.playedLike === undefined || !save.digests?.[results.length])) {
      const { accuracy, playedLike } = await overviewOf(digests, this.options);
      await amendSave(save.id, { accuracy, playedLike });
    }
    if (mode === "daily") await this.#playAsHard(save);
  }

  /** @param {Save} save @param {number} game */
  async #gradeSoFar(save, game) {
    const [moves, review] = [movesOf(save, game), this.#notesOn(save, game)];
    if (!moves) return;
    this.#early = { game, moves, review };
    await grade(save, game, review, this.options.signal);
    review.next ??= moves.split(" ").length;
  }

  /** Until the player moves again. @param {Save} save */
  async #playAsHard(save) {
    if ((await loadSave(save.id))?.hardScore !== undefined) return;
    while (save === this.#latest) {
      const record = this.#hards ?? { ...save.record, games: [] };
      const { record: played, summary } = await ask({ do: "play_as_hard", record }, this.options);
      this.#hards = played;
      if (summary.over) return void (await amendSave(save.id, { hardScore: summary.score }));
    }
  }
}
