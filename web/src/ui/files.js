// Handing the player a file or a text. Browsers inside other apps drop downloads without a word, so
// whatever is downloaded is also shown.
import { base64Of } from "../base/assets.js";
import { t } from "../base/i18n.js";
import { openDialog } from "./dialog.js";
import { fill, h } from "./dom.js";
import { notify } from "./notices.js";
import { button } from "./widgets.js";

/** @param {Blob} blob @param {string} name */
function download(blob, name) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} text @param {HTMLElement} shown where the text can be selected by hand */
export async function copy(text, shown) {
  try {
    await navigator.clipboard.writeText(text);
    notify(t("share.copied"));
  } catch {
    shown.hidden = false;
    shown.scrollIntoView({ block: "nearest" });
    if (shown instanceof HTMLTextAreaElement) shown.select();
    else getSelection()?.selectAllChildren(shown);
    notify(t("share.by_hand"));
  }
}

/** @param {string} text @param {string} name @param {HTMLElement} place */
export function giveJson(text, name, place) {
  download(new Blob([text], { type: "application/json" }), name);
  const shown = h("textarea", { readonly: true, rows: 3, "aria-label": name }, text);
  const copier = button(t("file.copy"), () => copy(text, shown));
  fill(place, h("p", { class: "aside" }, t("file.text")), shown, copier);
}

/** @param {Blob} picture @param {string} name @param {string} description */
export async function givePicture(picture, name, description) {
  // A long press can save a data: address where it cannot save a blob: one.
  const src = `data:${picture.type};base64,${await base64Of(picture)}`;
  openDialog(
    t("share.picture"),
    h("img", { class: "picture", src, alt: description }),
    h("p", { class: "aside" }, t("file.picture")),
  );
  download(picture, name);
}
