// ?view=friends: opening a table, going back to one, and the player's circles.
import { t } from "../base/i18n.js";
import { query } from "../matches/links.js";
import { chosenTable, rulesOf } from "../matches/tables.js";
import { tableChooser } from "../pages/table-chooser.js";
import { h } from "../ui/dom.js";
import { go } from "../ui/router.js";
import { linkButton, panel, segments, showPage } from "../ui/widgets.js";
import { circlesPanel } from "./circles.js";
import { guest, noteTable, signIn } from "./guest.js";
import { request } from "./requests.js";
import { field, form } from "./widgets.js";

function newTable() {
  let length = "game";
  /** @type {[string, string][]} */
  const lengths = ["game", "match"].map((name) => [name, t(`mode.${name}`)]);
  const lengthChoice = segments(t("friends.length"), lengths, length, (chosen) => {
    length = chosen;
  });
  const { basics, details } = tableChooser(({ seats }) => {
    lengthChoice.hidden = seats !== "2";
  });
  const name = field(t("board.name"), guest().name);
  async function open() {
    const body = { ...signIn(name.input.value), mode: lengthChoice.hidden ? "game" : length };
    const { table } = await request("POST /tables", {
      body: { ...body, rules: rulesOf(chosenTable()) },
    });
    noteTable(table, {});
    await go(query({ table }));
  }
  return form(t("friends.open"), open, name.root, basics, lengthChoice, details);
}

/** @param {import("../base/types.js").Route} route */
export function friendsView(route) {
  const tables = guest().tables.map(({ id, names }) =>
    linkButton(names || t("friends.nobody"), query({ table: id })),
  );
  showPage(
    route,
    t("friends"),
    h("p", { class: "aside" }, t("friends.text")),
    newTable(),
    tables.length > 0 && panel(t("friends.tables"), h("div", { class: "stack names" }, ...tables)),
    circlesPanel(),
  );
}
