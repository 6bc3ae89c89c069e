// A game against the computer: ask Python, store the answer, show it, and go on while it is not
// the player's turn.

import { UserError } from "../base/errors.js";
import { say, t } from "../base/i18n.js";
import { settings } from "../base/settings.js";
import { python } from "../python/client.js";
import { askOrRecall, isPrepared } from "../python/prepared.js";
import { takesPart } from "../social/leaderboard.js";
import { synchronise } from "../social/outbox.js";
import { allows } from "../storage/save.js";
import { changeSave, loadSave, otherTabs } from "../storage/saves.js";
import { notify } from "../ui/notices.js";
import { prefetchComputer } from "./computer.js";

/** @import {Reply, Save} from "../base/types.js" */
/** @import {Command, Listener, Transport} from "./transport.js" */

/** @implements {Transport} */
export class LocalTransport {
  /** @type {Listener | undefined} */
  #listener;
  #turn = 0;

  /** @param {Save} save @param {AbortSignal} signal */
  constructor(save, signal) {
    this.save = save;
    this.signal = signal;
    otherTabs.addEventListener("message", ({ data }) => data === save.id && this.#follow(), {
      signal,
    });
  }

  /** The stored screen is shown at once, since Python may be seconds away. @param {Listener} listener */
  open(listener) {
    this.#listener = listener;
    const { save } = this;
    const { screen } = save;
    try {
      if (screen) listener.show({ save, screen });
    } catch {
      // Python's answer replaces a damaged one.
    }
    const { over, level, rules } = save.summary;
    if (!over) prefetchComputer(save.record.opponent, level, rules);
    if (!save.pending) this.#run({ do: "show" });
    else
      this.send(save.pending === "resign" ? { do: "resign" } : { do: "move", move: save.pending });
  }

  /** @param {Command} command */
  send(command) {
    if (command.do === "move") this.#note(command.move);
    if (command.do === "resign") this.#note("resign");
    this.#run(command);
  }

  /** @param {Command | {do: "step"}} command */
  #inFull(command) {
    const { record, kind, start } = this.save;
    const { autoTake, autoEnding } = settings;
    return { ...command, record, kind, start, autoTake, autoEnding };
  }

  async #follow() {
    const stored = await loadSave(this.save.id);
    if (!stored || stored.revision <= this.save.revision) return;
    this.save = stored;
    this.#run({ do: "show" });
  }

  /** Stores a move before Python has answered it, so that closing the page cannot lose it. @param {string} pending */
  async #note(pending) {
    const { id, revision } = this.save;
    const answered = isPrepared(this.#inFull({ do: "move", move: pending }));
    await changeSave(id, (stored) =>
      stored?.revision === revision ? { ...stored, pending } : stored,
    );
    if (!python.ready && !answered) this.#listener?.held();
  }

  /** Returns false if another tab has moved first. @param {Reply} reply */
  async #keep({ record, screen, summary }) {
    const base = this.save;
    const moved = JSON.stringify(record) !== JSON.stringify(base.record);
    const step = moved ? { revision: base.revision + 1, updated: Date.now() } : {};
    // In the same write as the last move, so that closing the page cannot lose the score.
    const sends = moved && allows(base).ranked && summary.over && !summary.mixed && takesPart();
    const changes = { record, screen, summary, ...step, ...(sends && { submission: "queued" }) };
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

  /** A later command takes over from an earlier one that is still under way. @param {Command} first */
  async #run(first) {
    const turn = ++this.#turn;
    const current = () => turn === this.#turn && !this.signal.aborted;
    /** @type {Command | {do: "step"} | null} */
    let command = first;
    const onward = first.do === "skip" ? first : /** @type {const} */ ({ do: "step" });
    try {
      while (command && current()) {
        /** @type {Reply} */
        const reply = await askOrRecall(this.#inFull(command));
        // The computer has been thinking while the cards moved.
        if (command.do === "step") await this.#listener?.ready(reply.screen);
        if (!current()) return;
        const ours = await this.#keep(reply);
        if (!current()) return;
        if (this.save.abandoned) throw new UserError({ key: "error.abandoned" });
        if (ours) this.#listener?.show({ ...reply, save: this.save });
        command = !ours ? { do: "show" } : reply.screen.state === "waiting" ? onward : null;
      }
    } catch (error) {
      if (!current()) return;
      if (first.do === "show") return this.#listener?.fail(error);
      // A tap on a stale saved screen can be refused. The record is the truth, so show that.
      if (error instanceof UserError && first.do === "hint") notify(say(error.about));
      this.#run({ do: "show" });
    }
  }
}
