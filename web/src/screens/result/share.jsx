// The one Share, and the name that goes with it.

import { useRef, useState } from "preact/hooks";
import { t } from "../../base/i18n.js";
import { changeSettings, settings } from "../../base/settings.js";
import { guest } from "../../data/player/guest.js";
import { profile } from "../../data/player/profile.js";
import { isCounted } from "../../data/saves/save.js";
import { copy } from "../../ui/files.jsx";
import { useFollowed } from "../../ui/follow.js";
import { orNotify } from "../../ui/notices.js";
import { Button } from "../../ui/widgets.jsx";
import { chooseName } from "../shared/nickname.jsx";
import { resultPicture } from "./picture.js";
import { factsOf, isChallenge, textOf } from "./share-text.js";

/** @import {Shared} from "./share-text.js" */

/** Returns false if there is no share sheet for this. Cancelling counts as done. @param {ShareData} data */
async function shareSheet(data) {
  if (!navigator.share || navigator.canShare?.(data) === false) return false;
  return navigator.share(data).then(
    () => true,
    (error) => error.name === "AbortError",
  );
}

/** It is drawn ahead, since a browser opens its share sheet only just after a press. @param {Shared} [shared] */
function usePicture(shared) {
  const wanted = "canShare" in navigator && shared?.save.summary.over && isCounted(shared.save);
  const facts = wanted && `${factsOf(shared).lines}`;
  const drawn = useFollowed(
    async () => (wanted ? { facts, file: await resultPicture(shared) } : null),
    [facts],
  );
  return drawn?.facts === facts ? drawn?.file : undefined;
}

/** Gives what Share does, and on a player's first daily a field for their name. @param {Shared} [shared] */
export function useShare(shared) {
  const picture = usePicture(shared);
  // The field stays once it has been filled in, so that Share does not move from under the thumb.
  const [asks] = useState(() => !profile().name && !settings.nameAsked);
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  async function sign() {
    const name = input.current?.value.trim();
    if (name && name !== profile().name) await chooseName(name);
  }
  async function share() {
    if (!shared) return;
    await sign();
    if (input.current) changeSettings({ nameAsked: true });
    const text = textOf(shared);
    const sent =
      (picture && (await shareSheet({ text, files: [picture] }))) || (await shareSheet({ text }));
    if (!sent) await copy(text);
  }
  const field = asks && shared && isChallenge(shared.save) && (
    <input
      type="text"
      dir="auto"
      autocomplete="nickname"
      ref={input}
      defaultValue={guest().name}
      aria-label={t("share.name")}
      placeholder={t("share.name")}
      onChange={() => sign().catch(() => {})}
    />
  );
  return { field, share: () => orNotify(share()) };
}

/** What Share sends, for a player who wants to see it or to copy it. @param {Shared} shared */
export function SharedText(shared) {
  const { streak, accuracy } = factsOf(shared);
  return (
    <>
      <p class="share-text" data-streak={streak > 1 ? streak : undefined} data-accuracy={accuracy}>
        {textOf(shared)}
      </p>
      <Button onClick={() => copy(textOf(shared))}>{t("share.copy")}</Button>
    </>
  );
}
