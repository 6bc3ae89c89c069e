// One view at a time, chosen by the address.
import { refetch, siteUrl } from "../base/assets.js";
import { messageOf } from "../base/errors.js";
import { say, t } from "../base/i18n.js";
import { h } from "./dom.js";
import { ignoreEcho } from "./press.js";
import { setState } from "./state.js";

/** @import {Route} from "../base/types.js" */
/** @typedef {(route: Route) => void | Promise<void>} View */

export const HOME = `./${location.pathname.split("/").at(-1)}`;

/** @type {(params: URLSearchParams) => View} */
let viewFor = () => () => {};
let leaving = new AbortController();

/** @param {HTMLElement} root @param {unknown} error */
export function showError(root, error) {
  const heading = h("h1", { tabindex: -1 }, t("error.title"));
  const cause = h("p", { role: "alert" }, say(messageOf(error)));
  async function onclick() {
    await refetch(messageOf(error).file);
    location.reload();
  }
  const retry = h("button", { class: "button", onclick }, t("retry"));
  const home = h("a", { class: "button gold", href: HOME }, t("home"));
  const choices = h("div", { class: "row" }, retry, home);
  root.replaceChildren(h("div", { class: "page centred" }, heading, cause, choices));
  ignoreEcho(root);
  setState("error");
  heading.focus();
}

export async function render() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const root = /** @type {HTMLElement} */ (document.getElementById("view"));
  const params = new URLSearchParams(location.search);
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.title = t("title");
  try {
    await viewFor(params)({ root, signal, params });
  } catch (error) {
    if (!signal.aborted) showError(root, error);
  }
}

/**
 * @param {string} address
 * @param {{replace?: boolean, save?: string, fresh?: boolean, challenge?: string}} [options]
 *   the table opens that save, or a fresh deal, and keeps that friend's result in view
 */
export function go(address, { replace = false, ...state } = {}) {
  const inside = !replace || Boolean(history.state?.inside); // whether Back stays in the game
  history[replace ? "replaceState" : "pushState"]({ ...state, inside }, "", siteUrl(address));
  scrollTo(0, 0);
  return render();
}

export const goBack = () => (history.state?.inside ? history.back() : go(HOME));

/** @param {typeof viewFor} chooser */
export function startRouter(chooser) {
  viewFor = chooser;
  addEventListener("popstate", render);
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const address = link?.getAttribute("href") ?? "";
    if (
      (address.startsWith("?") || address === HOME) &&
      !(event.ctrlKey || event.metaKey || event.shiftKey)
    ) {
      event.preventDefault();
      go(address);
    }
  });
  return render();
}
