// On the home screen: everything that can be continued.
import { locale, t } from "../base/i18n.js";
import { tagsOf, titleOf } from "../matches/labels.js";
import { resume } from "../matches/resume.js";
import { allows, inProgress } from "../storage/save.js";
import { h } from "../ui/dom.js";
import { button, tile } from "../ui/widgets.js";

/** @import {Save} from "../base/types.js" */

const IN_VIEW = 2; // besides the latest

/** @param {Save} save */
const nameOf = (save) => [titleOf(save), ...tagsOf(save)].join(" · ");

/** @param {Save[]} saves the latest first */
export function unfinished(saves) {
  // Of what History does not keep, only the latest is worth going back to.
  const latestUnkept = saves.find((save) => !allows(save).kept);
  const [latest, ...rest] = saves.filter(
    (save) => inProgress(save) && (allows(save).kept || save === latestUnkept),
  );
  if (!latest) return [];
  const names = [latest, ...rest].map(nameOf);
  /** To tell apart those of one name. @param {Save} save */
  const whenOf = (save) =>
    names.indexOf(nameOf(save)) === names.lastIndexOf(nameOf(save))
      ? ""
      : ` · ${new Date(save.updated).toLocaleString(locale, { dateStyle: "short", timeStyle: "short" })}`;
  const others = rest.map((save) =>
    button(`${t("continue")}: ${nameOf(save)}${whenOf(save)}`, () => resume(save), {
      class: "button unfinished",
    }),
  );
  const folded = others.length > IN_VIEW + 1 ? others.splice(IN_VIEW) : [];
  const summary = h("summary", {}, t("home.more", { count: folded.length }));
  return [
    tile(t("continue"), nameOf(latest), () => resume(latest), "red"),
    ...others,
    folded.length > 0 &&
      h("details", { class: "house" }, summary, h("div", { class: "stack" }, ...folded)),
  ];
}
