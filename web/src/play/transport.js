// How the controller reaches a game. The local transport asks the Python in this page, and the
// remote one, in friends/, a server.

/** @import {Command as Full, Hint, Save, Screen} from "../base/types.js" */

/**
 * @typedef {Pick<Full<"move">, "do" | "move"> | Pick<Full<"show" | "next" | "skip" | "resign" | "undo" | "hint" | "track">, "do">} Command
 *   what the player asks for, to which a transport adds which game is meant
 *
 * @typedef {object} Update
 * @property {Save} save
 * @property {Screen} screen
 * @property {Hint} [hint]
 *
 * @typedef {object} Listener
 * @property {(update: Update) => void} show
 * @property {(next: Screen) => Promise<void>} ready settles when a screen that was not asked for may follow
 * @property {() => void} held the last move is safe, but will not be answered yet
 * @property {(error: unknown) => void} fail
 *
 * @typedef {object} Transport
 * @property {Save} save as it now stands
 * @property {(listener: Listener) => void} open shows the game, and then each change, whoever made it
 * @property {(command: Command) => void} send
 */

export {};
