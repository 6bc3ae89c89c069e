// The game loop: send a command, save the answer, show it, and go on while the computer is to move.

import { askCoach } from "../coach/load.js";
import { ask } from "../engine/client.js";
import { t } from "../i18n.js";
import { Problem } from "../problem.js";
import { takesPart } from "../social/leaderboard.js";
import { synchronise } from "../social/outbox.js";
import { changeSave, loadSave, otherTabs } from "../storage/saves.js";
import { notify } from "../ui/notices.js";

/** @import {Reply, Save, Screen} from "../types.js" */
/**
 * @typedef {object} Stage
 * @property {(save: Save, screen: Screen, reply?: Reply) => Promise<void>} show settles when the next may be shown
 * @property {(error: unknown) => void} fail
 */

export class Sitting {
  #turn = 0;

  /** @param {Save} save @param {Stage} stage @param {AbortSignal} signal */
  constructor(save, stage, signal) {
    this.save = save;
    this.stage = stage;
    this.signal = signal;
    otherTabs.addEventListener("message", ({ data }) => data === save.id && this.#follow(), {
      signal,
    });
  }

  async #follow() {
    const stored = await loadSave(this.save.id);
    if (!stored || stored.revision <= this.save.revision) return;
    this.save = stored;
    this.send({ do: "show" });
  }

  /** Stores a move before Python has answered it, so that closing the page cannot lose it. @param {string} pending */
  note(pending) {
    const { id, revision } = this.save;
    return changeSave(id, (stored) =>
      stored?.revision === revision ? { ...stored, pending } : stored,
    );
  }

  /** @param {{do: string}} command @returns {Promise<Reply>} */
  #ask(command) {
    const { record, kind, start } = this.save;
    const coached = kind === "tutorial" || command.do === "hint";
    return (coached ? askCoach : ask)({ ...command, record, kind, start });
  }

  /** Returns false if another tab has moved first. @param {Reply} reply */
  async #keep({ record, screen, summary }) {
    const base = this.save;
    const moved = JSON.stringify(record) !== JSON.stringify(base.record);
    const step = moved ? { revision: base.revision + 1, updated: Date.now() } : {};
    // In the same write as the last move, so that closing the page cannot lose the score.
    const sends = moved && base.kind === "ranked" && summary.over && !summary.mixed && takesPart();
    const outgoing = sends ? { submission: /** @type {const} */ ("queued") } : {};
    const changes = { record, screen, summary, ...step, ...outgoing };
    let overtaken = false;
    this.save = { ...base, ...changes };
    const kept = await changeSave(base.id, (stored = base) => {
      overtaken = stored.revision > base.revision;
      const { pending: _, ...rest } = stored;
      return overtaken ? stored : { ...rest, ...changes };
    });
    if (kept.revision >= this.save.revision) this.save = kept;
    if (overtaken && JSON.stringify(kept.record) !== JSON.stringify(record))
      notify(t("storage.other_tab"));
    if (sends) synchronise();
    return !overtaken;
  }

  /**
   * A later command takes over from an earlier one that is still under way.
   * @param {{do: string, move?: string}} first
   * @param {Promise<void>} [pause] until the screen on show has been seen
   */
  async send(first, pause = Promise.resolve()) {
    const turn = ++this.#turn;
    const current = () => turn === this.#turn && !this.signal.aborted;
    /** @type {{do: string} | null} */
    let command = first;
    try {
      while (command && current()) {
        const reply = await this.#ask(command); // the computer thinks while the cards move
        await pause;
        if (!current()) return;
        const ours = await this.#keep(reply);
        if (!current()) return;
        if (this.save.abandoned) throw new Problem({ key: "error.abandoned" });
        if (ours) pause = this.stage.show(this.save, reply.screen, reply);
        command = !ours ? { do: "show" } : reply.screen.state === "waiting" ? { do: "step" } : null;
      }
    } catch (error) {
      if (!current()) return;
      if (first.do === "show") return this.stage.fail(error);
      // A tap on a stale saved screen can be refused. The record is the truth, so show that.
      if (error instanceof Problem && first.do === "hint") notify(t(error.about.key, error.about));
      this.send({ do: "show" });
    }
  }
}
