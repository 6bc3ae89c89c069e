// Choosing a nickname. Python checks it, as the leaderboard will.

import { messageOf } from "../base/errors.js";
import { say, t } from "../base/i18n.js";
import { ask } from "../python/client.js";
import { profile, rename } from "../storage/profile.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/widgets.js";

/** @param {string} action @param {() => unknown} then @param {{optional?: boolean}} [options] */
export function nameForm(action, then, { optional = false } = {}) {
  const attributes = { type: "text", required: !optional, dir: "auto", autocomplete: "nickname" };
  const field = h("input", { ...attributes, value: profile().name });
  const trouble = h("p", { role: "alert", hidden: true });
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    try {
      const cleared = optional && !field.value.trim();
      field.value = cleared ? "" : (await ask({ do: "check_name", name: field.value })).name;
      trouble.hidden = true;
    } catch (error) {
      trouble.textContent = say(messageOf(error));
      trouble.hidden = false;
      return field.focus();
    }
    rename(field.value);
    then();
  }
  const send = button(action, () => {}, { type: "submit", class: "button gold" });
  const label = h("label", {}, t("board.name"), field);
  return h("form", { class: "name", onsubmit }, label, trouble, send);
}
