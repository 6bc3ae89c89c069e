import { cardBack } from "../cards/face.js";
import { t } from "../i18n.js";
import { HOME } from "../router.js";
import { h } from "../ui/dom.js";
import { engineProgress } from "../ui/engine-status.js";
import { ignoreEcho } from "../ui/press.js";
import { setState } from "../ui/state.js";
import { linkButton } from "../ui/widgets.js";

/** @import {Visit} from "../types.js" */

/** @param {Visit} visit */
export function showLoading({ root, signal }) {
  const heading = h("h1", { tabindex: -1 }, t("loading"));
  const cards = h("div", { class: "shuffling" }, cardBack(), cardBack(), cardBack());
  const home = linkButton(t("home"), HOME, { class: "button plain" });
  root.replaceChildren(
    h("div", { class: "page centred late" }, cards, heading, engineProgress(signal), home),
  );
  ignoreEcho(root);
  setState("loading");
  heading.focus();
}

/** Never settles if the player leaves meanwhile.
 * @template T
 * @param {Visit} visit @param {Promise<T>} work @returns {Promise<T>}
 */
export async function whileLoading(visit, work) {
  showLoading(visit);
  const result = await work;
  return visit.signal.aborted ? new Promise(() => {}) : result;
}
