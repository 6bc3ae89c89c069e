// The player's circles, and founding or joining one. A member is known by the key that sends scores.

import { useState } from "preact/hooks";
import { today } from "../../base/days.js";
import { t } from "../../base/i18n.js";
import { query } from "../../data/matches/links.js";
import { guest } from "../../data/player/guest.js";
import { changeProfile, keysOf, profile, rename } from "../../data/player/profile.js";
import { isInTime, randomHex, rankedId } from "../../data/saves/save.js";
import { loadSave } from "../../data/saves/saves.js";
import { queue } from "../../data/server/outbox.js";
import { Form } from "../../ui/forms.jsx";
import { go } from "../../ui/router.js";
import { NameField } from "../shared/nickname.jsx";
import { request } from "./requests.js";

/** @import {Children, CircleId, Entrant} from "../../base/types.js" */

/** Each with the key under which the player is in it. */
export async function myCircles() {
  const lists = keysOf(profile()).map(async (key) => {
    const { circles } = await request("GET /circles", { key });
    return circles.map((circle) => ({ ...circle, key }));
  });
  return (await Promise.all(lists)).flat();
}

/**
 * A circle shows verified scores, so entering one agrees to send them.
 * @param {{action: string, send: (body: Entrant, title: string) => Promise<CircleId>, children?: Children}} props
 */
export function EntryForm({ action, send, children }) {
  const [player] = useState(() => profile().secret ?? randomHex(16));
  /** @param {Record<string, string>} fields */
  async function enter({ name = "", title = "" }) {
    const { circle } = await send({ player, name }, title);
    changeProfile({ secret: player });
    rename(name.trim());
    const daily = await loadSave(rankedId(today()));
    if (daily?.summary.over && isInTime(daily) && !daily.submission) await queue(daily);
    await go(query({ circle }), { replace: !title });
  }
  return (
    <Form action={action} submit={enter}>
      {children}
      <NameField name={guest().name} />
      <p class="aside">{t("circle.public")}</p>
    </Form>
  );
}
