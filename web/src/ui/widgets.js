// Buttons, icons and the frame of a page.
import { t } from "../base/i18n.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { ignoreEcho } from "./press.js";
import { goBack } from "./router.js";
import { setState } from "./state.js";

/** @import {Attributes, Child} from "./dom.js" */

/** @param {Child} label @param {(event: Event) => unknown} onclick @param {Attributes} [more] */
export const button = (label, onclick, more = {}) =>
  h("button", { type: "button", class: "button", onclick, ...more }, label);

/** @param {string} name @param {string} label @param {() => unknown} onclick */
export const iconButton = (name, label, onclick) =>
  button(icon(name), onclick, { class: "round", "aria-label": label, title: label });

/** @param {Child} label @param {string} href @param {Attributes} [more] */
export const linkButton = (label, href, more = {}) =>
  h("a", { class: "button", href, ...more }, label);

/** @param {string} title @param {string | Text} detail @param {() => unknown} onclick */
export const tile = (title, detail, onclick, look = "") =>
  h(
    "button",
    { type: "button", class: `tile ${look}`, onclick },
    h("b", {}, title),
    " ",
    h("span", {}, detail),
  );

/** @param {Child[]} children */
export const row = (...children) => h("div", { class: "row" }, ...children);

/** @param {string} title @param {Child[]} children */
export const panel = (title, ...children) =>
  h("section", { class: "panel" }, h("h2", {}, title), ...children);

/**
 * Radio buttons drawn as one bar.
 * @param {string} legend
 * @param {[value: string, label: string][]} options
 * @param {string} chosen
 * @param {(value: string) => unknown} choose
 */
export function segments(legend, options, chosen, choose) {
  const labels = options.map(([value, label]) => {
    const radio = { type: "radio", name: legend, value, checked: value === chosen };
    return h(
      "label",
      {},
      h("input", { ...radio, onchange: () => choose(value) }),
      h("span", {}, label),
    );
  });
  return h("fieldset", { class: "segments" }, h("legend", {}, legend), h("div", {}, ...labels));
}

/** A button that opens the file picker. @param {string} label @param {(file: File) => unknown} use */
export function filePicker(label, use) {
  const input = h("input", { type: "file", hidden: true });
  input.addEventListener("change", async () => {
    if (input.files?.[0]) await use(input.files[0]);
    input.value = "";
  });
  return h(
    "span",
    { class: "picker" },
    button(label, () => input.click()),
    input,
  );
}

/** @param {import("../base/types.js").Route} route @param {string} title @param {Child[]} children */
export function showPage({ root, signal }, title, ...children) {
  if (signal.aborted) return;
  const heading = h("h1", { tabindex: -1 }, title);
  const top = h("header", {}, iconButton("back", t("back"), goBack), heading);
  root.replaceChildren(h("div", { class: "page" }, top, ...children));
  ignoreEcho(root);
  document.title = `${title} · ${t("title")}`;
  setState("home");
  heading.focus();
}
