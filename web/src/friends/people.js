// What a table of people has besides the game: phrases, who is away, and whose turn it is.
import { PHRASES } from "../../generated/constants.js";
import { t } from "../base/i18n.js";
import { settings } from "../base/settings.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { announce, notify } from "../ui/notices.js";
import { ignoreEcho } from "../ui/press.js";
import { button, iconButton, row } from "../ui/widgets.js";
import { dealCheck } from "./deal-check.js";
import { orNotify } from "./widgets.js";

/** @import {TableForPage} from "../base/types.js" */
/** @import {Connection} from "./connection.js" */

const SPEAKING = 3_500;

export class People {
  #notices = h("div", { class: "people-news", role: "status" });
  #told = "";
  #heard;

  /**
   * @param {import("../table/table.js").Table} drawn @param {Connection} connection
   * @param {TableForPage} table @param {AbortSignal} signal
   */
  constructor(drawn, connection, table, signal) {
    this.drawn = drawn;
    this.connection = connection;
    this.table = table;
    this.#heard = table.said?.number ?? 0;
    drawn.bar.append(
      iconButton("say", t("friends.say"), () => this.#openPhrases()),
      this.#notices,
    );
    document.addEventListener("visibilitychange", () => this.#title(), { signal });
  }

  #openPhrases() {
    const phrases = PHRASES.map((phrase) =>
      button(t(`friends.say.${phrase}`), () => {
        dialog.close();
        orNotify(this.connection.send("say", { phrase }));
      }),
    );
    const dialog = openDialog(t("friends.say"), row(...phrases), dealCheck(this.table));
  }

  #title() {
    const calling = document.hidden && this.table.screen.state === "your-turn";
    document.title = `${calling ? `● ${t("friends.your_turn")}` : t("kind.friends")} · ${t("title")}`;
  }

  /** @param {number} seat as the table numbers it */
  #viewOf(seat) {
    const { people, seat: own } = this.table;
    return this.drawn.seats.views[((seat - own + people.length) % people.length) - 1];
  }

  #hear() {
    const { said, people } = this.table;
    if (!said || said.number <= this.#heard) return;
    this.#heard = said.number;
    const text = t(`friends.say.${said.phrase}`);
    const quote = t("result.quote", { name: people[said.seat]?.name ?? "", text });
    const view = this.#viewOf(said.seat);
    if (view && !settings.talk) return;
    if (!view || this.table.screen.ending) return notify(quote);
    view.speak(text, SPEAKING);
    announce(quote);
  }

  /** @returns {[text: string, seatToRelieve?: number][]} */
  #news() {
    const { people, seat: own, screen } = this.table;
    if (!this.connection.online || people[own]?.away) return [[t("friends.offline")]];
    if (screen.ending) {
      const ready = people.flatMap((person) => (person?.ready ? person.name : []));
      const news = people[own]?.ready
        ? t("friends.agreed")
        : t("friends.ready", { name: ready.join(", ") });
      return ready.length ? [[news]] : [];
    }
    // Only the one who is being waited for, so that the table stays in view.
    const seat = (own + (screen.mover ?? 0)) % people.length;
    const person = people[seat];
    return person?.away && !person.relieved
      ? [[t("friends.is_away", { name: person.name }), seat]]
      : [];
  }

  /** @param {TableForPage} table */
  update(table) {
    this.table = table;
    this.#title();
    this.#hear();
    for (const [seat, person] of table.people.entries()) {
      const view = this.#viewOf(seat);
      view?.root.toggleAttribute("data-away", Boolean(person?.away));
      view?.face.setAttribute(
        "data-note",
        person?.away ? t(person.relieved ? "friends.relieved" : "friends.away") : "",
      );
    }
    const news = this.#news();
    if (`${news}` === this.#told) return;
    this.#told = `${news}`;
    /** @param {number} seat */
    const relief = (seat) =>
      button(t("friends.relieve"), () => orNotify(this.connection.send("relieve", { seat })));
    fill(
      this.#notices,
      ...news.map(([text, seat]) => h("p", {}, text, seat !== undefined && relief(seat))),
    );
    ignoreEcho(this.#notices);
  }
}
