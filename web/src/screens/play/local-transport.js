// A game against the computer: ask Python, store the answer, show it, and go on while it is not
// the player's turn.

import { computed } from "@preact/signals";
import { UserError } from "../../base/errors.js";
import { t } from "../../base/i18n.js";
import { settings } from "../../base/settings.js";
import { python } from "../../data/python/client.js";
import { askOrRecall, isPrepared } from "../../data/python/prepared.js";
import { allows, endsOf } from "../../data/saves/save.js";
import { changeSave, loadSave } from "../../data/saves/saves.js";
import { takesPart } from "../../data/server/leaderboard.js";
import { synchronise } from "../../data/server/outbox.js";
import { watch } from "../../ui/follow.js";
import { notify } from "../../ui/notices.js";
import { prefetchComputer } from "./computer.js";

/** @import {Reply, Save} from "../../base/types.js" */
/** @import {Listener, PlayCommand, Transport} from "./transport.js" */

/** @implements {Transport} */
export class LocalTransport {
  /** @type {Listener | undefined} */
  #listener;
  #turn = 0;
  #running = false;

  /** @param {Save} save @param {AbortSignal} signal */
  constructor(save, signal) {
    this.save = save;
    this.signal = signal;
  }

  /** The stored screen is shown at once, since Python may be seconds away. @param {Listener} listener */
  open(listener) {
    this.#listener = listener;
    const { save, signal } = this;
    const { screen, pending, summary } = save;
    try {
      if (screen) listener.show({ match: save, screen, stored: true });
    } catch {
      // Python's answer replaces a damaged one.
    }
    if (!summary.over) prefetchComputer(save.record.opponent, summary.level, summary.rules);
    if (pending) listener.resent(pending);
    if (!pending) this.#run({ do: "show" });
    else this.send(pending === "resign" ? { do: "resign" } : { do: "move", move: pending });
    watch(
      signal,
      () => loadSave(save.id),
      (stored) => this.#follow(stored),
    );
    // A move that was waiting for the player may now be made for them, or the other way round.
    const automatic = computed(() => `${[settings.autoTake, settings.autoEnding]}`);
    signal.addEventListener(
      "abort",
      automatic.subscribe(() => this.#running || this.#run({ do: "show" })),
    );
  }

  /** @param {PlayCommand} command */
  send(command) {
    if (command.do === "move") this.#note(command.move);
    if (command.do === "resign") this.#note("resign");
    this.#run(command);
  }

  /** @param {PlayCommand | {do: "step"}} command */
  #inFull(command) {
    const { record, kind, start } = this.save;
    const { autoTake, autoEnding } = settings;
    return { ...command, record, kind, start, autoTake, autoEnding };
  }

  /** Another tab may have moved. @param {Save | undefined} stored */
  #follow(stored) {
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
    if (!python.ready.value && !answered) this.#listener?.held();
  }

  /** Returns false if another tab has moved first. @param {Reply} reply */
  async #keep({ record, screen, summary }) {
    const base = this.save;
    const moved = JSON.stringify(record) !== JSON.stringify(base.record);
    const step = moved ? { revision: base.revision + 1, updated: Date.now() } : {};
    // In the same write as the last move, so that closing the page cannot lose the score.
    const sends = moved && allows(base).ranked && summary.over && !summary.mixed && takesPart();
    const ends = moved && { ended: endsOf(base, summary.results.length, Date.now()) };
    const changes = {
      record,
      screen,
      summary,
      ...step,
      ...ends,
      ...(sends && { submission: "queued" }),
    };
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

  /** A later command takes over from an earlier one that is still under way. @param {PlayCommand} first */
  async #run(first) {
    const turn = ++this.#turn;
    this.#running = true;
    const current = () => turn === this.#turn && !this.signal.aborted;
    /** @type {PlayCommand | {do: "step"} | null} */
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
        if (ours) this.#listener?.show({ ...reply, match: this.save });
        command = !ours ? { do: "show" } : reply.screen.state === "waiting" ? onward : null;
      }
      if (current()) this.#running = false;
    } catch (error) {
      if (!current()) return;
      if (first.do === "show") return this.#listener?.fail(error);
      // A tap on a stale saved screen can be refused. The record is the truth, so show that.
      this.#run({ do: "show" });
    }
  }
}
