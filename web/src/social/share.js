// A result as a few lines of text that give no card away.
import { siteUrl } from "../assets.js";
import { t } from "../i18n.js";
import { allSaves } from "../storage/saves.js";
import { matchAccuracy, streaks } from "../storage/statistics.js";
import { h } from "../ui/dom.js";
import { tagsOf, titleOf } from "../ui/labels.js";
import { notify } from "../ui/notices.js";
import { button, row, saveFile } from "../ui/widgets.js";
import { dealsLink } from "./links.js";
import { resultPicture } from "./picture.js";

/** @import {Save} from "../types.js" */

const MARKS = { won: "👑", lost: "🃏", drawn: "🤝" };

/** @param {string} text @param {HTMLElement} shown where the text can be selected by hand */
export async function copy(text, shown) {
  try {
    await navigator.clipboard.writeText(text);
    notify(t("share.copied"));
  } catch {
    shown.hidden = false;
    shown.scrollIntoView({ block: "nearest" });
    getSelection()?.selectAllChildren(shown);
    notify(t("share.by_hand"));
  }
}

/** Returns false if there is no share sheet. Cancelling counts as done. @param {ShareData} data */
async function shareSheet(data) {
  if (!navigator.share || navigator.canShare?.(data) === false) return false;
  return navigator.share(data).then(
    () => true,
    (error) => error.name === "AbortError",
  );
}

export class Sharing {
  #streak = 0;

  /** @param {Save} save */
  constructor(save) {
    this.save = save;
    this.shown = h("p", { class: "share-text", hidden: !save.summary.over });
    this.button = button(t("share"), () => this.#share(), { "data-action": "share" });
    const copyText = button(t("share.copy"), () => copy(this.#text(), this.shown));
    const picture = save.summary.over && button(t("share.picture"), () => this.#sharePicture());
    this.panel = h("div", { class: "sharing" }, row(copyText, picture), this.shown);
    this.update(save);
    if (save.kind === "ranked" && save.summary.over) this.#countStreak();
  }

  async #countStreak() {
    this.#streak = streaks(await allSaves()).current;
    this.update(this.save);
  }

  /** @param {Save} save with whatever the coach has added */
  update(save) {
    this.save = save;
    this.shown.textContent = this.#text();
  }

  #facts() {
    const accuracy = matchAccuracy(this.save);
    const { hardScore } = this.save;
    return [
      this.#streak > 0 && t("share.streak", { count: this.#streak }),
      accuracy !== null && t("share.accuracy", { percent: Math.round(accuracy) }),
      hardScore !== undefined && t("share.hard", { score: hardScore }),
    ].filter((fact) => typeof fact === "string");
  }

  #text() {
    const { summary } = this.save;
    const lines = [
      [t("title"), titleOf(this.save), ...tagsOf(this.save)].join(" · "),
      `${summary.results.map(({ outcome }) => MARKS[outcome]).join("")} ${t("points", { count: summary.score })}`,
      this.#facts().join(" · "),
      siteUrl(dealsLink(this.save, summary.over ? undefined : summary.results.at(-1))),
    ];
    return lines.filter(Boolean).join("\n");
  }

  async #share() {
    if (!(await shareSheet({ text: this.#text() }))) await copy(this.#text(), this.shown);
  }

  async #sharePicture() {
    const picture = await resultPicture(this.save, this.#facts());
    const name = `durak-${this.save.summary.date ?? this.save.id}.png`;
    const files = [new File([picture], name, { type: picture.type })];
    if (!(await shareSheet({ files }))) saveFile(picture, name);
  }
}
