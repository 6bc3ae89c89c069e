// Asking the server, with its refusals in the player's words.

import { MAX_NAME } from "../../../generated/constants.js";
import { messageOf, UserError } from "../../base/errors.js";
import { hasText } from "../../base/i18n.js";
import { call } from "../../data/server/server.js";

/** Whether the server has said no, so that asking again would not help. @param {unknown} error */
export function isRefusal(error) {
  const { status = 0 } = messageOf(error);
  return status >= 400 && status < 500 && status !== 429;
}

/** @type {typeof call} */
export const request = (route, asked) =>
  call(route, asked).catch((error) => {
    const { code, status } = messageOf(error);
    const usual = { 404: "off", 429: "too_many" }[status ?? 0] ?? "unreachable";
    const key =
      [`friends.error.${code}`, `error.${code}`].find(hasText) ?? `friends.error.${usual}`;
    throw new UserError({ key, code, status, limit: MAX_NAME });
  });
