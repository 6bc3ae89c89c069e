// ?table=ID: arriving, the lobby, and then each round.

import { signal } from "@preact/signals";
import { messageOf, UserError } from "../../base/errors.js";
import { sayError, t } from "../../base/i18n.js";
import { chosenSettings } from "../../base/settings.js";
import { guest, noteTable } from "../../data/player/guest.js";
import { closeDialogs } from "../../ui/dialog.jsx";
import { notify } from "../../ui/notices.js";
import { Page } from "../../ui/page.jsx";
import { Game } from "../play/game.js";
import { Loading } from "../shared/loading.jsx";
import { arrivalScreen, takeSeat } from "./arrival.jsx";
import { Connection } from "./connection.js";
import { stopWatching, watchFromElsewhere } from "./elsewhere.js";
import { contribute, forgetLater, witness } from "./evidence.js";
import { catchUp, keepRound, noteVisit } from "./history.js";
import { codeIn } from "./invite.jsx";
import { Lobby } from "./lobby.jsx";
import { claimSeat } from "./moving.jsx";
import { RemoteTransport } from "./remote-transport.js";
import { Round } from "./round.jsx";

/** @import {Route, TableForPage, TableState} from "../../base/types.js" */

/** @typedef {{number: number, transport: RemoteTransport, game: Game, ending: AbortController}} Played */

/** @param {Route} route @param {Connection} connection @param {TableForPage} table @returns {Played} */
function beginRound(route, connection, table) {
  closeDialogs();
  const ending = new AbortController();
  const transport = new RemoteTransport(connection, table, ending.signal);
  const game = new Game({ ...route, signal: ending.signal }, transport);
  return { number: table.round, transport, game, ending };
}

/** What the device does about each state of a table, apart from showing it. @param {Connection} connection @param {TableState | TableForPage} table @param {TableState} [before] */
async function attend(connection, table, before) {
  const [{ id }, { name = "", portrait } = {}] = [
    connection,
    table.people[table.seat] ?? undefined,
  ];
  const wentBack = before && (table.version < before.version || table.ply < before.ply);
  if (wentBack) notify(t("friends.restored"));
  if (wentBack || !before) forgetLater(id, table);
  if (!before && (chosenSettings.value.portrait ?? portrait) !== portrait)
    takeSeat(id, name).catch(() => {});
  noteVisit(id, table);
  if ("screen" in table) witness(id, table);
  contribute(connection, table).catch(() => {}); // the next state brings another try
  if ("finished" in table && table.finished) await keepRound(id, table.finished);
  if (table.round !== before?.round || (table.state === "waiting" && before.state !== "waiting"))
    catchUp();
}

/** The table as it is on show. It waits until a finished round is in History. @param {Route} route @param {Connection} connection */
function watchTable(route, connection) {
  const shown = signal(/** @type {{table?: TableState | TableForPage, round?: Played}} */ ({}));
  const isOpen = () => !route.signal.aborted && !connection.refusal.peek();
  let turn = Promise.resolve();
  /** @param {TableState | TableForPage} table */
  async function show(table) {
    let { round, table: before } = shown.peek();
    if (isOpen()) await attend(connection, table, before);
    if (!isOpen()) return;
    if (!("screen" in table) || table.round !== round?.number) {
      if (round) closeDialogs();
      round?.ending.abort();
      round = "screen" in table ? beginRound(route, connection, table) : undefined;
    }
    if ("screen" in table) round?.transport.update(table);
    shown.value = { table, round };
  }
  route.signal.addEventListener("abort", () => {
    const { round, table } = shown.peek();
    round?.ending.abort();
    if (table) watchFromElsewhere(connection.id, table);
  });
  connection.table.subscribe((table) => {
    if (table) turn = turn.then(() => show(table)).catch(route.fail);
  });
  return shown;
}

/** A private link's code is used once, and taken out of the address. Returns why it failed. @param {string} id */
async function claimByLink(id) {
  const [, code] = /^#seat=(\d+)/.exec(location.hash) ?? [];
  const trouble = code && (await claimSeat(id, code).then(() => "", sayError));
  if (code) history.replaceState(history.state, "", location.search);
  return trouble;
}

/** @param {Route} route */
export async function tableScreen(route) {
  const id = codeIn(route, "table");
  if (!/^[0-9a-f]{24}$/.test(id)) throw new UserError({ key: "friends.error.link" });
  stopWatching();
  const trouble = await claimByLink(id);
  if (!guest().key) return arrivalScreen(route, id, trouble);
  const connection = new Connection(id, route.signal);
  const shown = watchTable(route, connection);
  const arrival = signal(/** @type {import("preact").ComponentType | null} */ (null));
  /** @param {unknown} refusal */
  async function standUp(refusal) {
    noteTable(id, null);
    if (messageOf(refusal).code !== "not_seated") throw refusal;
    const { round, table } = shown.peek();
    round?.ending.abort();
    closeDialogs();
    arrival.value = await arrivalScreen(route, id, table ? t("friends.unseated") : trouble);
  }
  connection.refusal.subscribe((refusal) => refusal && standUp(refusal).catch(route.fail));
  return function FriendsTable() {
    const [Arrival, { table, round }] = [arrival.value, shown.value];
    if (Arrival) return <Arrival />;
    if (connection.refusal.value || (!table && connection.online.value)) return <Loading />;
    if (!table)
      return (
        <Page title={t("friends")}>
          <p role="status">{t("friends.offline")}</p>
        </Page>
      );
    if (!round || !("screen" in table)) return <Lobby connection={connection} table={table} />;
    const { game, transport } = round;
    return <Round key={table.round} {...{ connection, game, transport, table }} />;
  };
}
