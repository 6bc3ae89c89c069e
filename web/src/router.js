// One view at a time, chosen by the address.
import { siteUrl } from "./assets.js";
import { say, t } from "./i18n.js";
import { messageOf } from "./problem.js";
import { h } from "./ui/dom.js";
import { setState } from "./ui/state.js";

/** @import {Visit} from "./types.js" */
/** @typedef {(visit: Visit) => void | Promise<void>} View */

/** @type {(params: URLSearchParams) => View} */
let viewFor = () => () => {};
let leaving = new AbortController();

/** @param {HTMLElement} root @param {unknown} error */
export function showProblem(root, error) {
  const heading = h("h1", { tabindex: -1 }, t("error.title"));
  const cause = h("p", { role: "alert" }, say(messageOf(error)));
  const retry = h("button", { class: "button", onclick: () => location.reload() }, t("retry"));
  const home = h("a", { class: "button gold", href: "./" }, t("home"));
  const choices = h("div", { class: "row" }, retry, home);
  root.replaceChildren(h("div", { class: "page centred" }, heading, cause, choices));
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
    if (!signal.aborted) showProblem(root, error);
  }
}

/** @param {string} address @param {{replace?: boolean, save?: string}} [options] */
export function go(address, { replace = false, save } = {}) {
  history[replace ? "replaceState" : "pushState"]({ save, inside: true }, "", siteUrl(address));
  scrollTo(0, 0);
  return render();
}

export const goBack = () => (history.state?.inside ? history.back() : go("./"));

/** @param {typeof viewFor} chooser */
export function startRouter(chooser) {
  viewFor = chooser;
  addEventListener("popstate", render);
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const address = link?.getAttribute("href") ?? "";
    if (/^(\?|\.\/$)/.test(address) && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
      event.preventDefault();
      go(address);
    }
  });
  return render();
}
