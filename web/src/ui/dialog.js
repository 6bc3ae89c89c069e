import { t } from "../i18n.js";
import { h } from "./dom.js";
import { button, iconButton, row } from "./widgets.js";

/**
 * A modal sheet. The browser gives the focus back when it closes.
 * @param {string} title
 * @param {import("./dom.js").Child[]} children
 */
export function openDialog(title, ...children) {
  const close = iconButton("close", t("close"), () => dialog.close());
  const top = h("div", { class: "top" }, h("h2", {}, title), close);
  const dialog = h(
    "dialog",
    { "aria-label": title },
    h("div", { class: "sheet" }, top, ...children),
  );
  dialog.addEventListener("close", () => dialog.remove());
  // Not "click": the tap that opened the dialog may still be on its way.
  dialog.addEventListener("pointerup", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {string} title @param {string} text @returns {Promise<boolean>} */
export const confirmed = (title, text) =>
  new Promise((resolve) => {
    const no = button(t("cancel"), () => dialog.close(), { autofocus: true });
    const yes = button(title, () => dialog.close("yes"), { class: "button danger" });
    const dialog = openDialog(title, h("p", {}, text), row(no, yes));
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
