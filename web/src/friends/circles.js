// The player's circles, and founding or joining one. A member is known by the key that sends scores.
import { today } from "../base/days.js";
import { t } from "../base/i18n.js";
import { query } from "../matches/links.js";
import { queue } from "../social/outbox.js";
import { changeProfile, keysOf, profile, rename } from "../storage/profile.js";
import { isInTime, randomHex, rankedId } from "../storage/save.js";
import { loadSave } from "../storage/saves.js";
import { fill, h } from "../ui/dom.js";
import { go } from "../ui/router.js";
import { linkButton, panel } from "../ui/widgets.js";
import { guest } from "./guest.js";
import { request } from "./requests.js";
import { field, form } from "./widgets.js";

/** @import {CircleId, Entrant} from "../base/types.js" */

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
 * @param {string} action @param {(body: Entrant) => Promise<CircleId>} send
 * @param {ReturnType<typeof field>} [title] of a new circle
 */
export function enterForm(action, send, title) {
  const name = field(t("board.name"), profile().name || guest().name);
  const player = profile().secret ?? randomHex(16);
  async function enter() {
    const body = { player, name: name.input.value };
    const { circle } = await send(body);
    changeProfile({ secret: player });
    rename(body.name.trim());
    const daily = await loadSave(rankedId(today()));
    if (daily?.summary.over && isInTime(daily) && !daily.submission) await queue(daily);
    await go(query({ circle }), { replace: !title });
  }
  return form(
    action,
    enter,
    title?.root,
    name.root,
    h("p", { class: "aside" }, t("circle.public")),
  );
}

export function circlesPanel() {
  const list = h("div", { class: "stack names" });
  myCircles()
    .then((circles) =>
      fill(list, ...circles.map(({ circle, title }) => linkButton(title, query({ circle })))),
    )
    .catch(() => fill(list, h("p", {}, t("friends.error.unreachable"))));
  const title = field(t("circle.title"), "", "off");
  /** @param {Entrant} founder */
  const found = (founder) =>
    request("POST /circles", { body: { ...founder, title: title.input.value } });
  const founding = enterForm(t("circle.found"), found, title);
  const more = h("details", { class: "house" }, h("summary", {}, t("circle.new")), founding);
  return panel(t("circle.all"), h("p", { class: "aside" }, t("circle.text")), list, more);
}
