import { t } from "../base/i18n.js";
import { cardBack } from "../cards/face.js";
import { h } from "../ui/dom.js";
import { ignoreEcho } from "../ui/press.js";
import { HOME } from "../ui/router.js";
import { setState } from "../ui/state.js";
import { linkButton } from "../ui/widgets.js";
import { pythonProgress } from "./status.js";

/** @import {Route} from "../base/types.js" */

/** @param {Route} route */
export function showLoading({ root, signal }) {
  const heading = h("h1", { tabindex: -1 }, t("loading"));
  const cards = h("div", { class: "shuffling" }, cardBack(), cardBack(), cardBack());
  const home = linkButton(t("home"), HOME, { class: "button plain" });
  root.replaceChildren(
    h("div", { class: "page centred late" }, cards, heading, pythonProgress(signal), home),
  );
  ignoreEcho(root);
  setState("loading");
  heading.focus();
}

/** Never settles if the player leaves meanwhile.
 * @template T
 * @param {Route} route @param {Promise<T>} work @returns {Promise<T>}
 */
export async function whileLoading(route, work) {
  showLoading(route);
  const result = await work;
  return route.signal.aborted ? new Promise(() => {}) : result;
}
