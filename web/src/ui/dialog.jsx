import { render } from "preact";
import { t } from "../base/i18n.js";
import { echoLeft, endsPressOn, ignoreEcho, latestPress } from "./press.js";
import { Button, IconButton } from "./widgets.jsx";

/** @import {Children} from "../base/types.js" */

/**
 * A modal dialog. The browser gives the focus back when it closes.
 * @param {string} title
 * @param {(close: (answer?: string) => void) => Children} contents which follow state, as any view does
 * @returns {Promise<string>} the answer that it was closed with
 */
export function openDialog(title, contents) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  const close = (answer = "") => dialog.close(answer);
  const Contents = () => (
    <div class="contents">
      <div class="top">
        <h2>{title}</h2>
        <IconButton icon="close" label={t("close")} onClick={() => close()} />
      </div>
      {contents(close)}
    </div>
  );
  const settled = performance.now() + echoLeft();
  dialog.addEventListener("click", (event) => {
    const { target, began } = latestPress();
    const onBackdrop = event.target === dialog && target === dialog;
    if (onBackdrop && began > settled && endsPressOn(event, dialog)) close();
  });
  dialog.setAttribute("aria-label", title);
  render(<Contents />, dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      render(null, dialog);
      dialog.remove();
      ignoreEcho(document.body);
      resolve(dialog.returnValue);
    });
  });
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @param {string} title @param {string} text @param {Children} [instead] another way out */
export const confirmed = (title, text, instead) =>
  openDialog(title, (close) => (
    <>
      <p>{text}</p>
      {instead}
      <div class="row">
        <Button autofocus onClick={() => close()}>
          {t("cancel")}
        </Button>
        <Button look="danger" onClick={() => close("yes")}>
          {title}
        </Button>
      </div>
    </>
  )).then(Boolean);
