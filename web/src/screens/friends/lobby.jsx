import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../base/i18n.js";
import { settings } from "../../base/settings.js";
import { query } from "../../data/matches/links.js";
import { orNotify } from "../../ui/notices.js";
import { Page } from "../../ui/page.jsx";
import { go, HOME } from "../../ui/router.js";
import { Button, IconButton, Panel } from "../../ui/widgets.jsx";
import { Levels } from "../shared/choosers.jsx";
import { despiteVisitor, Guest, namesIn, rulesLabel, waitingFor } from "./company.jsx";
import { leaveTable } from "./history.js";
import { Invite } from "./invite.jsx";
import { MoveSeat } from "./moving.jsx";

/** @import {TableState} from "../../base/types.js" */
/** @import {Connection} from "./connection.js" */

/** @param {Connection} connection @param {TableState} table */
function newsAt(connection, table) {
  const { state, people, seat, opener, awaited, visitor, may_deal } = table;
  if (!connection.online.value) return t("friends.offline");
  if (table.shuffle.pledges) return t("friends.shuffling");
  if (state !== "waiting")
    return waitingFor(connection, table) ?? t("friends.agreed", { name: namesIn(table, awaited) });
  const name = namesIn(table, [opener]);
  if (seat !== opener) return t(may_deal ? "friends.may_deal" : "friends.waiting", { name });
  const present = people.filter((person) => person && !person.away);
  const here = t("friends.here", { here: present.length, seats: people.length });
  return visitor ? `${here}. ${t("friends.visitor")}` : here;
}

/** Before the deal, and for a newcomer until the next one. @param {{connection: Connection, table: TableState}} props */
export function Lobby({ connection, table }) {
  const { people, seat: own, rules, may_deal, called_off } = table;
  const [level, setLevel] = useState(settings.level);
  const leads = may_deal && own === table.opener;
  const rows = people.map((person, seat) => {
    const notes = [
      seat === own && t("you"),
      rules.teams && t("friends.team", { number: 1 + (seat % 2) }),
    ];
    const name = person?.name;
    const move = () =>
      orNotify(connection.send("swap", { seat, other: (seat + 1) % people.length }));
    const free = () => orNotify(connection.send("relieve", { seat }));
    // A row follows its person from seat to seat, and so keeps the focus.
    return (
      <Guest key={name ?? seat} {...{ person, level, notes }}>
        {leads && person?.away && (
          <IconButton icon="close" label={t("circle.remove", { name })} onClick={free} />
        )}
        {leads && person && people.length > 2 && (
          <IconButton icon="swap" label={t("friends.move", { name })} onClick={move} />
        )}
      </Guest>
    );
  });
  const seats = useFocusKept();
  const isFull = people.every(Boolean);
  const panels = [
    <Invite key="invite" address={query({ table: connection.id })} />,
    <Panel key="seats" title={rulesLabel(table)}>
      <ol class="guests" aria-live="polite" ref={seats}>
        {rows}
      </ol>
      {may_deal && !isFull && (
        <Levels legend={t("friends.computers")} value={level} choose={setLevel} />
      )}
      <MoveSeat connection={connection} />
    </Panel>,
  ];
  const deal = async () =>
    (await despiteVisitor(table)) && orNotify(connection.send("start", { level }));
  function leave() {
    leaveTable(connection.id);
    go(HOME, { replace: true });
  }
  return (
    <Page title={t("friends")} wide>
      <p role="status">
        {called_off !== null && <b>{t("friends.called_off")} </b>}
        {newsAt(connection, table)}
      </p>
      {leads && called_off === null ? panels : panels.reverse()}
      <div class="row sticky">
        <Button onClick={leave}>{t("friends.leave")}</Button>
        {may_deal && (
          <Button look={leads ? "gold" : ""} onClick={deal}>
            {t("setup.deal")}
          </Button>
        )}
      </div>
    </Page>
  );
}

/** A browser drops the focus from a row that is moved. */
function useFocusKept() {
  const [list, focused] = [
    useRef(/** @type {HTMLOListElement | null} */ (null)),
    document.activeElement,
  ];
  useLayoutEffect(() => {
    if (focused instanceof HTMLElement && list.current?.contains(focused)) focused.focus();
  });
  return list;
}
