// A game that a server holds: one round of a table of friends.

import { namesAt } from "../../base/opponents.js";
import { positionOf } from "../play/game.js";
import { leaveTable, roundId } from "./history.js";

/** @import {TableForPage} from "../../base/types.js" */
/** @import {Listener, PlayCommand, Transport} from "../play/transport.js" */
/** @import {Connection} from "./connection.js" */

/** A friend may leave while the position stands still. @param {TableForPage} table */
const appearanceOf = ({ screen }) => JSON.stringify([positionOf(screen), namesAt(screen)]);

/** @implements {Transport} */
export class RemoteTransport {
  /** @type {Listener | undefined} */
  #listener;
  #queue = Promise.resolve();
  #shown;
  #latest;

  /** @param {Connection} connection @param {TableForPage} table @param {AbortSignal} signal */
  constructor(connection, table, signal) {
    this.connection = connection;
    this.signal = signal;
    this.#shown = table;
    this.#latest = table;
  }

  /** @param {Listener} listener */
  open(listener) {
    this.#listener = listener;
    this.#show(this.#shown);
  }

  /** @param {TableForPage} table */
  #show(table) {
    if (this.signal.aborted) return;
    this.#shown = table;
    const { round, summary, screen } = table;
    this.#listener?.show({
      match: { id: roundId(this.connection.id, round), kind: "friends", summary },
      screen,
    });
  }

  /** Each position is seen in turn, unless later ones are piling up. @param {TableForPage} table */
  update(table) {
    if (appearanceOf(table) === appearanceOf(this.#latest)) return;
    this.#latest = table;
    this.#queue = this.#queue.then(async () => {
      const own = table.screen.events[0]?.seat === 0;
      if (!own && this.#latest.ply - table.ply < 3) await this.#listener?.ready(table.screen);
      this.#show(table);
    });
  }

  /** @param {PlayCommand} command */
  async send(command) {
    const shown = this.#shown;
    if (command.do === "resign" && shown.people.length > 2) return leaveTable(this.connection);
    const [{ connection }, { ply }] = [this, shown];
    try {
      if (command.do === "move")
        return await connection.deliver("moves", { ply, move: command.move });
      if (command.do === "resign") return await connection.deliver("resign", { ply });
      if (command.do === "next") return await connection.deliver("again", { ply });
    } catch {
      connection.ask(); // the table has moved on, or gone
    }
    if (this.#shown === shown) this.#show(shown);
  }
}
