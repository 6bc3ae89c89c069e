// Buttons, icons and the frame of a page.
import { t } from "../base/i18n.js";
import { h, svg } from "./dom.js";
import { ignoreEcho } from "./press.js";
import { goBack } from "./router.js";
import { setState } from "./state.js";

/** @import {Attributes, Child} from "./dom.js" */

/** @type {Record<string, string>} */
const ICONS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  hint: "M9 18h6M10 21h4M12 3a6 6 0 0 0-3.5 10.9V15h7v-1.1A6 6 0 0 0 12 3z",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  tracker: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  rules: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  puzzles: "M5 8h4a2.5 2.5 0 1 1 4 0h4v4a2.5 2.5 0 1 1 0 4v4H5z",
  stats: "M5 20v-8M12 20V4M19 20V9",
  history: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3 3",
  archive: "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4",
  board: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  proof: "M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6zM8.5 12l2.5 2.5 4.5-5",
};

/** @param {string} name */
export const icon = (name) =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: ICONS[name] }),
  );

/** @param {Child} label @param {(event: Event) => unknown} onclick @param {Attributes} [more] */
export const button = (label, onclick, more = {}) =>
  h("button", { type: "button", class: "button", onclick, ...more }, label);

/** @param {string} name @param {string} label @param {() => unknown} onclick */
export const iconButton = (name, label, onclick) =>
  button(icon(name), onclick, { class: "round", "aria-label": label, title: label });

/** @param {Child} label @param {string} href @param {Attributes} [more] */
export const linkButton = (label, href, more = {}) =>
  h("a", { class: "button", href, ...more }, label);

/** @param {string} title @param {string} detail @param {() => unknown} onclick */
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
