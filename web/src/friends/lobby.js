// Before the deal: who has come, and how to ask more.
import { LEVELS } from "../../generated/constants.js";
import { t } from "../base/i18n.js";
import { settings } from "../base/settings.js";
import { portrait } from "../cards/portrait.js";
import { tableTags } from "../matches/labels.js";
import { query } from "../matches/links.js";
import { fill, h } from "../ui/dom.js";
import { ignoreEcho } from "../ui/press.js";
import { go, HOME } from "../ui/router.js";
import { button, iconButton, panel, row, segments, showPage } from "../ui/widgets.js";
import { noteTable } from "./guest.js";
import { invitation, orNotify } from "./widgets.js";

/** @import {TableState} from "../base/types.js" */
/** @import {Connection} from "./connection.js" */

/** For good. @param {Connection} connection */
export async function leaveTable(connection) {
  noteTable(connection.id, { playing: false }); // Home is drawn before the server answers
  orNotify(connection.leave().then(() => noteTable(connection.id, null)));
  await go(HOME, { replace: true });
}

export class Lobby {
  #level = settings.level;
  #seats = h("ol", { class: "guests", "aria-live": "polite" });
  #waiting = h("p", { role: "status" });

  /** @param {import("../base/types.js").Route} route @param {Connection} connection @param {TableState} table */
  constructor(route, connection, { rules, mode, seat, opener }) {
    this.connection = connection;
    /** @type {[string, string][]} */
    const levels = LEVELS.map((level) => [level, t(`level.${level}`)]);
    this.levels = segments(t("friends.computers"), levels, this.#level, (level) => {
      this.#level = level;
      if (connection.table) this.update(connection.table);
    });
    const start = () => orNotify(connection.send("start", { level: this.#level }));
    this.deal = button(t("setup.deal"), start, { class: "button gold" });
    const title = [t(`mode.${mode}`), ...tableTags(rules)].join(" · ");
    const choices = row(
      button(t("friends.leave"), () => leaveTable(connection)),
      this.deal,
    );
    choices.classList.add("start");
    const panels = [
      panel(t("friends.invite"), invitation(query({ table: connection.id }))),
      panel(title, this.#seats, this.levels),
    ];
    showPage(
      route,
      t("friends"),
      this.#waiting,
      ...(seat === opener ? panels : panels.reverse()),
      choices,
    );
  }

  /** @param {TableState} table */
  update({ people, seat: own, opener, rules }) {
    const rows = people.map((person, seat) => {
      const notes = [
        seat === own && t("you"),
        rules.teams && t("friends.team", { number: 1 + (seat % 2) }),
        person?.away && t("friends.away"),
      ];
      const name = person?.name ?? t("friends.free");
      const other = (seat + 1) % people.length;
      const move = () => orNotify(this.connection.send("swap", { seat, other }));
      const free = () => orNotify(this.connection.send("relieve", { seat }));
      return h(
        "li",
        { "data-free": !person },
        portrait(this.#level, person?.name),
        h("span", {}, h("bdi", {}, name), h("small", {}, notes.filter(Boolean).join(" · "))),
        person?.away && own === opener && iconButton("close", t("circle.remove", { name }), free),
        person &&
          own === opener &&
          people.length > 2 &&
          iconButton("swap", t("friends.move", { name }), move),
      );
    });
    fill(this.#seats, ...rows);
    const appears = this.deal.hidden && own === opener;
    this.deal.hidden = own !== opener;
    if (appears) ignoreEcho(this.deal);
    this.levels.hidden = own !== opener || people.every(Boolean);
    const news =
      own === opener
        ? t("friends.here", { here: people.filter(Boolean).length, seats: people.length })
        : t("friends.waiting", { name: people[opener]?.name });
    this.#waiting.textContent = this.connection.online ? news : t("friends.offline");
  }
}
