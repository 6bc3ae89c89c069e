// How a game is reached. The local transport asks the Python in this page, and the remote one, in
// friends/, a server.

/** @import {Command, Match, Screen} from "../../base/types.js" */

/**
 * @typedef {Pick<Command<"move">, "do" | "move"> | Pick<Command<"show" | "next" | "skip" | "resign" | "undo" | "track">, "do">} PlayCommand
 *   what the player asks for, to which a transport adds which game is meant
 *
 * @typedef {object} Update
 * @property {Match} match
 * @property {Screen} screen
 * @property {boolean} [stored] not yet confirmed by Python, and so perhaps damaged
 *
 * @typedef {object} Listener
 * @property {(update: Update) => void} show
 * @property {(next: Screen) => Promise<void>} ready settles when a screen that was not asked for may follow
 * @property {(move: string) => void} resent a move from before a reload is on its way
 * @property {() => void} held the last move is safe, but will not be answered yet
 * @property {(error: unknown) => void} fail
 *
 * @typedef {object} Transport
 * @property {(listener: Listener) => void} open shows the game, and then each change, whoever made it
 * @property {(command: PlayCommand) => void} send
 */

export {};
