/** @import {Message} from "./types.js" */

/** A failure that can be explained to the player. */
export class Problem extends Error {
  /** @param {Message} about */
  constructor(about) {
    super(String(about.detail ?? about.key));
    this.about = about;
  }
}

/** @param {unknown} error @returns {Message} */
export const messageOf = (error) =>
  error instanceof Problem ? error.about : { key: "error.unexpected", text: String(error) };
