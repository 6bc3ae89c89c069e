// How far Python has loaded, and why it could not.

import { useLayoutEffect, useRef } from "preact/hooks";
import { refetch } from "../../base/assets.js";
import { say, t } from "../../base/i18n.js";
import { Back } from "../../cards/face.jsx";
import { python, startPython, whenReady } from "../../data/python/client.js";
import { usePage } from "../../ui/page.jsx";
import { HOME } from "../../ui/router.js";
import { Button } from "../../ui/widgets.jsx";

/** @import {Message} from "../../base/types.js" */

export const PythonProgress = () =>
  !python.ready.value && (
    <progress class="loading" value={python.progress.value} aria-label={t("loading")} />
  );

export function Loading() {
  usePage("", "loading");
  return (
    <div class="page centred">
      <div class="shuffling">
        <Back />
        <Back />
        <Back />
      </div>
      <h1 tabIndex={-1}>{t("loading")}</h1>
      <PythonProgress />
      <Button look="plain" href={HOME}>
        {t("home")}
      </Button>
    </div>
  );
}

let everReady = false;
whenReady().then(() => {
  everReady = true;
});

/** @param {{failure: Message}} props */
export function PythonFailure({ failure }) {
  const banner = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => banner.current?.querySelector("button")?.focus(), []);
  async function retry() {
    if (failure.key !== "error.stalled") await refetch(failure.file);
    // Reloading also fetches a newer site, but would lose a game that could not be saved.
    if (everReady) startPython();
    else location.reload();
  }
  return (
    <div class="failure" role="alert" ref={banner}>
      <p>{say(failure)}</p>
      <Button look="gold" onClick={retry}>
        {t("retry")}
      </Button>
    </div>
  );
}
