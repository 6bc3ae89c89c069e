// Moving between screens. app/mount.jsx shows the one that the address names.

import { siteUrl } from "../base/assets.js";

export const HOME = `./${location.pathname.split("/").at(-1)}`;

let open = async () => {};

/**
 * @param {string} address
 * @param {{replace?: boolean, save?: string, fresh?: boolean, challenge?: string, draft?: object}} [options]
 *   the table opens that save, or a fresh deal, and keeps that friend's result in view; the
 *   analysis board's editor starts from that draft
 */
export function go(address, { replace = false, ...state } = {}) {
  const inside = !replace || Boolean(history.state?.inside); // whether Back stays in the game
  history[replace ? "replaceState" : "pushState"]({ ...state, inside }, "", siteUrl(address));
  scrollTo(0, 0);
  return open();
}

export const goBack = () => (history.state?.inside ? history.back() : go(HOME));

/** @param {typeof open} opener */
export function startRouter(opener) {
  open = opener;
  addEventListener("popstate", open);
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const address = link?.getAttribute("href") ?? "";
    const isOurs = address.startsWith("?") || address === HOME;
    if (!isOurs || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(address);
  });
  return open();
}
