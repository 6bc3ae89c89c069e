/** @import {Message} from "./types.js" */

/** A failure that can be explained to the player. */
export class UserError extends Error {
  /** @param {Message} about */
  constructor(about) {
    super(String(about.detail ?? about.key));
    this.about = about;
  }
}

/** @param {unknown} error @returns {Message} */
export const messageOf = (error) =>
  error instanceof UserError ? error.about : { key: "error.unexpected", text: String(error) };
