import { t } from "../base/i18n.js";
import { h } from "./dom.js";
import { echoLeft, endsPressOn, ignoreEcho, latestPress } from "./press.js";
import { button, iconButton, row } from "./widgets.js";

/**
 * A modal dialog. The browser gives the focus back when it closes.
 * @param {string} title
 * @param {import("./dom.js").Child[]} children
 */
export function openDialog(title, ...children) {
  const close = iconButton("close", t("close"), () => dialog.close());
  const top = h("div", { class: "top" }, h("h2", {}, title), close);
  const dialog = h(
    "dialog",
    { "aria-label": title },
    h("div", { class: "contents" }, top, ...children),
  );
  dialog.addEventListener("close", () => {
    dialog.remove();
    ignoreEcho(document.body);
  });
  const settled = performance.now() + echoLeft();
  /** @param {MouseEvent} event */
  function closeFromBackdrop(event) {
    const { target, began } = latestPress();
    const outside = event.target === dialog && target === dialog;
    if (outside && began > settled && endsPressOn(event, dialog)) dialog.close();
  }
  dialog.addEventListener("click", closeFromBackdrop);
  document.body.append(dialog);
  dialog.showModal();
  ignoreEcho(dialog);
  return dialog;
}

/** @param {string} title @param {string} text @param {HTMLElement} [instead] @returns {Promise<boolean>} */
export const confirmed = (title, text, instead) =>
  new Promise((resolve) => {
    const no = button(t("cancel"), () => dialog.close(), { autofocus: true });
    const yes = button(title, () => dialog.close("yes"), { class: "button danger" });
    const dialog = openDialog(title, h("p", {}, text), instead, row(no, yes));
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
