// ?table=ID: sitting down, the lobby, and then each round.

import { signal } from "@preact/signals";
import { messageOf, UserError } from "../../base/errors.js";
import { t } from "../../base/i18n.js";
import { settings } from "../../base/settings.js";
import { Hero } from "../../cards/portrait.jsx";
import { query } from "../../data/matches/links.js";
import { guest, noteSeated, noteTable, signIn } from "../../data/player/guest.js";
import { closeDialogs } from "../../ui/dialog.jsx";
import { Form } from "../../ui/forms.jsx";
import { ErrorPage, Page } from "../../ui/page.jsx";
import { go } from "../../ui/router.js";
import { Panel } from "../../ui/widgets.jsx";
import { Game } from "../play/game.js";
import { Loading } from "../shared/loading.jsx";
import { NameField } from "../shared/nickname.jsx";
import { Connection } from "./connection.js";
import { noteVisit } from "./history.js";
import { codeIn } from "./invite.jsx";
import { Lobby } from "./lobby.jsx";
import { RemoteTransport } from "./remote-transport.js";
import { request } from "./requests.js";
import { Round } from "./round.jsx";

/** @import {Route, TableForPage, TableState} from "../../base/types.js" */

/** By table and round, so that a server cannot change it at the end. @type {Map<string, string>} */
const firstHashes = new Map();

/** @param {string} id @param {string} name */
const takeSeat = (id, name) =>
  request("POST /tables/{table}/seats", { path: { table: id }, body: signIn(name) });

/** @param {{id: string}} props */
function SittingDown({ id }) {
  /** @param {Record<string, string>} fields */
  async function sit({ name = "" }) {
    await takeSeat(id, name);
    noteSeated(id, name);
    await go(query({ table: id }), { replace: true });
  }
  return (
    <Page title={t("friends")}>
      <Hero />
      <Panel>
        <p>{t("friends.invited")}</p>
        <Form action={t("friends.sit")} submit={sit}>
          <NameField name={guest().name} />
        </Form>
      </Panel>
    </Page>
  );
}

/** The table as it is on show. It waits until each finished round is in History. @param {Route} route @param {Connection} connection */
function watchTable(route, connection) {
  const shown = signal(
    /** @type {{table: TableState | TableForPage, game?: Game} | null} */ (null),
  );
  /** @type {{number: number, transport: RemoteTransport, game: Game, ending: AbortController} | undefined} */
  let round;
  let turn = Promise.resolve();
  /** @param {TableState | TableForPage} table */
  async function show(table) {
    await noteVisit(connection.id, table);
    if (route.signal.aborted || connection.refusal.peek()) return;
    const { name = "", portrait = settings.portrait } = table.people[table.seat] ?? {};
    if (!shown.peek() && portrait !== settings.portrait)
      takeSeat(connection.id, name).catch(() => {});
    if ("screen" in table && table.round !== round?.number) {
      round?.ending.abort();
      closeDialogs();
      const ending = new AbortController();
      const transport = new RemoteTransport(connection, table, ending.signal);
      round = {
        number: table.round,
        transport,
        ending,
        game: new Game({ ...route, signal: ending.signal }, transport),
      };
    }
    if ("screen" in table) round?.transport.update(table);
    shown.value = { table, game: round?.game };
  }
  route.signal.addEventListener("abort", () => round?.ending.abort());
  connection.table.subscribe((table) => {
    if (table) turn = turn.then(() => show(table)).catch(route.fail);
  });
  return shown;
}

/** @param {Route} route */
export async function tableScreen(route) {
  const id = codeIn(route, "table");
  if (!/^[0-9a-f]{24}$/.test(id)) throw new UserError({ key: "friends.error.link" });
  if (!guest().key) return () => <SittingDown id={id} />;
  const connection = new Connection(id, route.signal);
  const shown = watchTable(route, connection);
  connection.refusal.subscribe((refusal) => refusal && noteTable(id, null));
  return function FriendsTable() {
    const [refusal, { table, game } = {}] = [connection.refusal.value, shown.value ?? undefined];
    if (refusal)
      return messageOf(refusal).code === "not_seated" ? (
        <SittingDown id={id} />
      ) : (
        <ErrorPage error={refusal} />
      );
    if (!table)
      return connection.online.value ? (
        <Loading />
      ) : (
        <Page title={t("friends")}>
          <p role="status">{t("friends.offline")}</p>
        </Page>
      );
    if (!game || !("screen" in table)) return <Lobby connection={connection} table={table} />;
    const key = `${id}/${table.round}`;
    if (!firstHashes.has(key)) firstHashes.set(key, table.seed_hash);
    return <Round key={key} {...{ connection, game, table }} hash={firstHashes.get(key) ?? ""} />;
  };
}
