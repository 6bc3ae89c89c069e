// A result as a few lines of text that give no card away.

import { sharedUrl } from "../base/assets.js";
import { t } from "../base/i18n.js";
import { scoreOf, tagsOf, titleOf } from "../matches/labels.js";
import { dealsLink, query } from "../matches/links.js";
import { profile } from "../storage/profile.js";
import { allows } from "../storage/save.js";
import { allSaves } from "../storage/saves.js";
import { streaks } from "../storage/statistics.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { copy, givePicture } from "../ui/files.js";
import { button, row } from "../ui/widgets.js";
import { challengeLink, claimOf, rivalOf } from "./challenge.js";
import { takesPart } from "./leaderboard.js";
import { nameForm } from "./nickname.js";
import { outbox } from "./outbox.js";
import { resultPicture } from "./picture.js";

/** @import {Save} from "../base/types.js" */

const MARKS = { won: "👑", lost: "🃏", drawn: "🤝" };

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
  /** @type {number | null} */
  #accuracy = null;

  /** @param {Save} save @param {AbortSignal} signal */
  constructor(save, signal) {
    this.save = save;
    this.shown = h("p", {
      class: "share-text",
      hidden: save.summary.mode !== "daily" || !save.summary.over,
    });
    this.button = button(t("share"), () => this.share(), { "data-action": "share" });
    const copyText = button(t("share.copy"), () => copy(this.#text(), this.shown));
    const picture = save.summary.over && button(t("share.picture"), () => this.#sharePicture());
    this.sign = button(t("share.sign"), () => this.#askName(), { class: "button plain" });
    // Other ways to share wait until sharing is wanted, which for a daily it is.
    this.others = row(copyText, picture);
    this.others.hidden = save.summary.mode !== "daily";
    this.panel = h("div", { class: "sharing" }, this.others, this.shown, this.sign);
    outbox.addEventListener("change", () => this.update(this.save), { signal });
    this.update(save);
    if (allows(save).ranked && save.summary.over) this.#countStreak();
  }

  async #countStreak() {
    this.#streak = streaks(await allSaves(), this.save.summary.date ?? "").current;
    this.update(this.save);
  }

  /** @param {Save} save with whatever the coach has added */
  update(save, accuracy = this.#accuracy) {
    this.save = save;
    this.#accuracy = accuracy;
    if (this.shown.textContent !== this.#text()) this.shown.textContent = this.#text();
    this.sign.hidden = !this.#isChallenge() || Boolean(profile().name) || takesPart();
  }

  /** The Share button, as the next step. @param {string} label */
  asNextStep(label) {
    this.button.textContent = t(label);
    this.button.classList.add("gold");
    return this.button;
  }

  #isChallenge() {
    return this.save.summary.mode === "daily" && this.save.summary.over;
  }

  #askName() {
    const form = nameForm(t("nickname.save"), () => {
      dialog.close();
      this.update(this.save);
      this.button.focus();
    });
    const dialog = openDialog(t("share.sign"), h("p", {}, t("nickname.text")), form);
  }

  #link() {
    const { summary } = this.save;
    if (this.#isChallenge()) return challengeLink(claimOf(this.save));
    // A link straight to the deals would begin the friend's ranked attempt unasked.
    if (summary.mode === "daily") return query({ challenge: summary.date, level: summary.level });
    return dealsLink(this.save, summary.over ? undefined : summary.results.at(-1));
  }

  #facts() {
    const accuracy = this.#accuracy ?? this.save.accuracy ?? null;
    const { hardScore } = this.save;
    return [
      this.#streak > 0 && t("share.streak", { count: this.#streak }),
      accuracy !== null && t("share.accuracy", { percent: Math.round(accuracy) }),
      hardScore !== undefined && t("share.hard", { score: hardScore }),
    ].filter((fact) => typeof fact === "string");
  }

  #text() {
    const { summary } = this.save;
    const rival = this.#isChallenge() && rivalOf(this.save);
    const answers = rival && rival.level === summary.level;
    const lines = [
      [t("title"), titleOf(this.save), ...tagsOf(this.save)].join(" · "),
      `${summary.results.map(({ outcome }) => MARKS[outcome]).join("")} ${scoreOf(this.save)}`,
      answers && t("share.answer", { score: rival.score }),
      this.#facts().join(" · "),
      sharedUrl(this.#link()),
    ];
    return lines.filter(Boolean).join("\n");
  }

  async share() {
    this.others.hidden = false;
    if (!(await shareSheet({ text: this.#text() }))) await copy(this.#text(), this.shown);
  }

  async #sharePicture() {
    const picture = await resultPicture(this.save, this.#facts());
    const name = `durak-${this.save.summary.date ?? this.save.id}.png`;
    const files = [new File([picture], name, { type: picture.type })];
    if (!(await shareSheet({ files }))) await givePicture(picture, name, this.#text());
  }
}
