// ?table=ID: sitting down, the lobby, and then each round.
import { messageOf, UserError } from "../base/errors.js";
import { t } from "../base/i18n.js";
import { heroFan } from "../cards/hero.js";
import { Controller } from "../play/controller.js";
import { h } from "../ui/dom.js";
import { render, showError } from "../ui/router.js";
import { showPage } from "../ui/widgets.js";
import { Connection } from "./connection.js";
import { noteHash } from "./deal-check.js";
import { guest, noteTable, signIn, visitTo } from "./guest.js";
import { keepFinished } from "./history.js";
import { Lobby } from "./lobby.js";
import { People } from "./people.js";
import { RemoteTransport } from "./remote-transport.js";
import { request } from "./requests.js";
import { field, form } from "./widgets.js";

/** @import {Route, TableForPage, TableState} from "../base/types.js" */

/** @param {Route} route @param {string} id */
function askName(route, id) {
  const name = field(t("board.name"), guest().name);
  async function sit() {
    await request("POST /tables/{table}/seats", {
      path: { table: id },
      body: signIn(name.input.value),
    });
    noteTable(id, {});
    await render();
  }
  showPage(
    route,
    t("friends"),
    heroFan(),
    h("p", {}, t("friends.invited")),
    form(t("friends.sit"), sit, name.root),
  );
}

/** @param {Route} route @param {Connection} connection @param {TableForPage} first */
function round(route, connection, first) {
  const transport = new RemoteTransport(connection, first, route.signal);
  const people = new People(
    new Controller(route, transport).view.table,
    connection,
    first,
    route.signal,
  );
  return {
    /** @param {TableState | TableForPage} table */
    update(table) {
      if (!("screen" in table)) return;
      transport.update(table);
      people.update(table);
    },
  };
}

/** @param {Route} route @param {string} id */
function follow(route, id) {
  const connection = new Connection(id, route.signal);
  let [number, ending, turn] = [-1, new AbortController(), Promise.resolve()];
  /** @type {{update: (table: TableState) => void} | undefined} */
  let shown;
  /** @param {TableState | TableForPage} table */
  async function show(table) {
    const isDealt = "screen" in table;
    if (isDealt) await keepFinished(id, table);
    if (route.signal.aborted || connection.refusal) return;
    const names = table.people
      .flatMap((one, seat) => (one && seat !== table.seat ? one.name : []))
      .join(", ");
    const [visit, playing] = [visitTo(id), table.state === "playing"];
    if (names !== visit?.names || playing !== visit.playing) noteTable(id, { names, playing });
    if (isDealt) noteHash(id, table);
    if (table.round !== number) {
      ending.abort();
      [number, ending] = [table.round, new AbortController()];
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
      const part = { ...route, signal: ending.signal };
      shown = isDealt ? round(part, connection, table) : new Lobby(part, connection, table);
    }
    shown?.update(table);
  }
  route.signal.addEventListener("abort", () => ending.abort());
  connection.addEventListener("change", () => {
    const { table } = connection;
    if (table) turn = turn.then(() => show(table)).catch((error) => showError(route.root, error));
    else showPage(route, t("friends"), h("p", { role: "status" }, t("friends.offline")));
  });
  connection.addEventListener("refused", () => {
    if (route.signal.aborted) return;
    ending.abort();
    noteTable(id, null);
    if (messageOf(connection.refusal).code === "not_seated") askName(route, id);
    else showError(route.root, connection.refusal);
  });
}

/** @param {Route} route */
export function tableView(route) {
  // A link in a message often comes with the full stop after it.
  const [id] = /\b[0-9a-f]{24}\b/.exec(route.params.get("table")?.toLowerCase() ?? "") ?? [];
  if (!id) throw new UserError({ key: "friends.error.link" });
  if (guest().key) follow(route, id);
  else askName(route, id);
}
