// Handing the player a file or a text. Browsers inside other apps drop downloads without a word, so
// whatever is downloaded is also shown.

import { t } from "../base/i18n.js";
import { openDialog } from "./dialog.jsx";
import { notify } from "./notices.js";
import { Button } from "./widgets.jsx";

const LONGEST_SHOWN = 1_000_000; // bytes; nobody pastes more, and laying it out takes gigabytes

/** @param {Blob} blob @param {string} name */
function saveFile(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Where there is no clipboard, the text is shown, selected. @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    notify(t("share.copied"));
  } catch {
    openDialog(t("share.by_hand"), () => <p class="share-text">{text}</p>);
    const shown = document.querySelector("dialog:last-of-type .share-text");
    if (shown) getSelection()?.selectAllChildren(shown);
  }
}

/** @param {BlobPart[]} parts @param {string} name */
export async function giveJson(parts, name) {
  const file = new Blob(parts, { type: "application/json" });
  saveFile(file, name);
  if (file.size > LONGEST_SHOWN) return notify(t("file.saved", { file: name }));
  const text = await file.text();
  openDialog(name, () => (
    <>
      <p class="aside">{t("file.text")}</p>
      <textarea readOnly rows={3} aria-label={name} value={text} />
      <Button onClick={() => copy(text)}>{t("file.copy")}</Button>
    </>
  ));
}
