// The frame of a page, and what a screen tells app/mount.jsx about itself.

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { refetch } from "../base/assets.js";
import { changes } from "../base/changes.js";
import { messageOf } from "../base/errors.js";
import { sayError, t } from "../base/i18n.js";
import { goBack, HOME } from "./router.js";
import { Button, IconButton } from "./widgets.jsx";

/** @import {Children} from "../base/types.js" */

export const pageShown = signal({ title: "", state: "loading" });
export const pagesOpened = changes();

/** @param {string} title @param {string} [state] for `<body data-state>` */
export function usePage(title, state = "home") {
  useLayoutEffect(() => {
    pageShown.value = { title, state };
  }, [title, state]);
  useLayoutEffect(pagesOpened.announce, []);
}

/** @param {{title: string, wide?: boolean, children?: Children}} props `wide` has two columns on a desktop */
export function Page({ title, wide, children }) {
  usePage(title);
  return (
    <div class={wide ? "page wide" : "page"}>
      <header>
        <IconButton icon="back" label={t("back")} onClick={goBack} />
        <h1 tabIndex={-1}>{title}</h1>
      </header>
      {children}
    </div>
  );
}

/** @param {{error: unknown}} props */
export function ErrorPage({ error }) {
  usePage(t("error.title"), "error");
  const retry = () => refetch(messageOf(error).file).then(() => location.reload());
  return (
    <div class="page centred">
      <h1 tabIndex={-1}>{t("error.title")}</h1>
      <p role="alert">{sayError(error)}</p>
      <div class="row">
        <Button onClick={retry}>{t("retry")}</Button>
        <Button look="gold" href={HOME}>
          {t("home")}
        </Button>
      </div>
    </div>
  );
}
