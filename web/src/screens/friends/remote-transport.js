// A game that a server holds: one round of a table of friends.

import { signal } from "@preact/signals";
import { namesAt } from "../../base/opponents.js";
import { orNotify } from "../../ui/notices.js";
import { positionOf } from "../play/game.js";
import { despiteVisitor } from "./company.jsx";
import { roundId } from "./history.js";

/** @import {TableForPage} from "../../base/types.js" */
/** @import {Listener, PlayCommand, Transport} from "../play/transport.js" */
/** @import {Connection} from "./connection.js" */

/** Names and questions may change while the position stands still. @param {TableForPage} table */
const appearanceOf = ({ screen, adding }) =>
  JSON.stringify([
    positionOf(screen),
    namesAt(screen),
    screen.seats.map(({ portrait }) => portrait),
    screen.hand,
    adding,
  ]);

/** @implements {Transport} */
export class RemoteTransport {
  /** @type {Listener | undefined} */
  #listener;
  #queue = Promise.resolve();
  #latest;

  /** @param {Connection} connection @param {TableForPage} table @param {AbortSignal} until */
  constructor(connection, table, until) {
    this.connection = connection;
    this.until = until;
    /** It lags behind the connection's while cards are moving. */
    this.shown = signal(table);
    this.#latest = table;
  }

  /** @param {Listener} listener */
  open(listener) {
    this.#listener = listener;
    this.#show(this.shown.peek());
  }

  /** @param {TableForPage} table */
  #show(table) {
    if (this.until.aborted) return;
    this.shown.value = table;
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
      const own = table.screen.events[0]?.seat === 0 || table.ply === this.shown.peek().ply;
      if (!own && this.#latest.ply - table.ply < 3) await this.#listener?.ready(table.screen);
      this.#show(table);
    });
  }

  /** Ahead of the player's turn. @param {"now" | "bout" | "never"} when */
  pass(when) {
    return orNotify(this.connection.deliver("pass", { ply: this.shown.peek().ply, when }));
  }

  /** @param {PlayCommand} command */
  async send(command) {
    const [{ connection }, shown] = [this, this.shown.peek()];
    const { ply } = shown;
    try {
      if (command.do === "move")
        return await connection.deliver("moves", { ply, move: command.move });
      if (command.do === "resign") return await connection.deliver("resign", { ply });
      if (command.do === "next" && (await despiteVisitor(connection.table.peek() ?? shown)))
        return await connection.deliver("again", { ply });
    } catch {
      connection.ask({ anew: true }); // the table has moved on, or gone
    }
    if (this.shown.peek() === shown) this.#show(shown);
  }
}
