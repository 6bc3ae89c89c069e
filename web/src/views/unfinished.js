// On the home screen: everything that can be continued.
import { locale, t } from "../i18n.js";
import { resume } from "../play/resume.js";
import { inProgress } from "../storage/shape.js";
import { h } from "../ui/dom.js";
import { tagsOf, titleOf } from "../ui/labels.js";
import { button, tile } from "../ui/widgets.js";

/** @import {Save} from "../types.js" */

const IN_VIEW = 2; // besides the latest

/** @param {Save} save */
const nameOf = (save) => [titleOf(save), ...tagsOf(save)].join(" · ");

/** @param {Save[]} saves the latest first */
export function unfinished(saves) {
  const guided = saves.find((save) => save.kind === "tutorial");
  const [latest, ...rest] = saves.filter(
    (save) => inProgress(save) && (save.kind !== "tutorial" || save === guided),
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
