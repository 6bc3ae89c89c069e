// What the pages of tables and circles share.
import { encode } from "uqr";
import { sharedUrl } from "../base/assets.js";
import { messageOf } from "../base/errors.js";
import { say, t } from "../base/i18n.js";
import { h, svg } from "../ui/dom.js";
import { copy } from "../ui/files.js";
import { notify } from "../ui/notices.js";
import { button, row } from "../ui/widgets.js";

/** @import {Child} from "../ui/dom.js" */

/** @param {Promise<unknown>} work */
export const orNotify = (work) => work.catch((error) => notify(say(messageOf(error))));

/** @param {string} text */
function qrCode(text) {
  const { data, size } = encode(text, { border: 3 });
  const squares = data.flatMap((line, y) =>
    line.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const box = {
    class: "qr",
    viewBox: `0 0 ${size} ${size}`,
    role: "img",
    "aria-label": t("friends.qr"),
  };
  return svg("svg", box, svg("path", { d: squares.join("") }));
}

/** @param {string} query */
export function invitation(query) {
  const url = sharedUrl(query);
  const shown = h("p", { class: "share-text" }, url);
  const share =
    "share" in navigator &&
    button(t("friends.send"), () => navigator.share({ url }).catch(() => {}));
  const ways = h(
    "div",
    { class: "stack" },
    shown,
    row(
      share,
      button(t("friends.copy"), () => copy(url, shown)),
    ),
  );
  return h("div", { class: "invite" }, qrCode(url), ways);
}

/** @param {string} label @param {string} value @param {string} [autocomplete] */
export function field(label, value, autocomplete = "nickname") {
  const input = h("input", { type: "text", required: true, dir: "auto", autocomplete, value });
  return { input, root: h("label", {}, label, input) };
}

/** The server checks the fields, so nobody waits for Python. @param {string} action @param {() => Promise<unknown>} submit @param {Child[]} children */
export function form(action, submit, ...children) {
  const trouble = h("p", { role: "alert", hidden: true });
  let busy = false;
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (busy) return;
    busy = true;
    await submit().catch((error) => {
      trouble.textContent = say(messageOf(error));
      trouble.hidden = false;
    });
    busy = false;
  }
  const send = button(action, () => {}, { type: "submit", class: "button gold" });
  return h("form", { class: "name", onsubmit }, ...children, trouble, send);
}
