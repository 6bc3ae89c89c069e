// What the home screen offers now and then.
import { t } from "../base/i18n.js";
import { settings } from "../base/settings.js";
import { installer, mayBeCleared } from "../storage/persistence.js";
import { isCounted } from "../storage/save.js";
import { h } from "../ui/dom.js";
import { applyUpdate, isReadyOffline, updateIsReady, updates } from "../ui/offline.js";
import { remember } from "../ui/options.js";
import { render } from "../ui/router.js";
import { button, linkButton, row } from "../ui/widgets.js";

export function guideOffer() {
  const seen = () => remember({ guideOffered: true });
  const skip = button(t("guide.skip"), () => {
    seen();
    render();
  });
  const start = linkButton(t("guide.start"), "?play=tutorial", {
    class: "button gold",
    onclick: seen,
  });
  return h("section", { class: "offer" }, h("p", {}, t("guide.offer")), row(skip, start));
}

/** @param {HTMLElement} element @param {() => boolean} applies @param {AbortSignal} signal */
function shownWhile(element, applies, signal) {
  const update = () => element.toggleAttribute("hidden", !applies());
  updates.addEventListener("change", update, { signal });
  update();
  return element;
}

/** @param {AbortSignal} signal */
export const updateOffer = (signal) =>
  shownWhile(button(t("update.ready"), applyUpdate), updateIsReady, signal);

/** @param {AbortSignal} signal */
export const offlineSign = (signal) =>
  shownWhile(h("p", { class: "aside ready" }, t("home.offline")), isReadyOffline, signal);

/** Once there is something to lose, and until it is declined. @param {import("../base/types.js").Save[]} saves */
export async function keepingOffer(saves) {
  const played = saves.some((save) => isCounted(save) && save.summary.results.length);
  if (!played || settings.keepingDeclined || !(await mayBeCleared())) return null;
  const install = installer();
  function decline() {
    remember({ keepingDeclined: true });
    render();
  }
  return h(
    "section",
    { class: "offer quiet" },
    h("p", { class: "aside" }, t("keep.text")),
    row(
      install && button(t("keep.install"), install),
      linkButton(t("data.export"), "?view=settings#data"),
      button(t("keep.decline"), decline, { class: "button plain" }),
    ),
  );
}
