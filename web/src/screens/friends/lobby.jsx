import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../base/i18n.js";
import { settings } from "../../base/settings.js";
import { Portrait } from "../../cards/portrait.jsx";
import { tableTags } from "../../data/matches/labels.js";
import { query } from "../../data/matches/links.js";
import { orNotify } from "../../ui/notices.js";
import { Page } from "../../ui/page.jsx";
import { Button, flag, IconButton, Panel } from "../../ui/widgets.jsx";
import { Levels } from "../shared/choosers.jsx";
import { leaveTable } from "./history.js";
import { Invite } from "./invite.jsx";

/** @import {TableState} from "../../base/types.js" */
/** @import {Connection} from "./connection.js" */

/** Before the deal: who has come, and how to ask more. @param {{connection: Connection, table: TableState}} props */
export function Lobby({ connection, table: { people, seat: own, opener, rules, mode } }) {
  const [level, setLevel] = useState(settings.level);
  const leads = own === opener;
  const rows = people.map((person, seat) => {
    const notes = [
      seat === own && t("you"),
      rules.teams && t("friends.team", { number: 1 + (seat % 2) }),
      person?.away && t("friends.away"),
    ];
    const name = person?.name ?? t("friends.free");
    const move = () =>
      orNotify(connection.send("swap", { seat, other: (seat + 1) % people.length }));
    const free = () => orNotify(connection.send("relieve", { seat }));
    // A row follows its person from seat to seat, and so keeps the focus.
    const namesakes = people.slice(0, seat).filter((other) => other?.name === person?.name).length;
    return (
      <li key={`${person?.name}/${namesakes}`} data-free={flag(!person)}>
        <Portrait of={person ? person.portrait : level} name={name} />
        <span>
          <bdi>{name}</bdi>
          <small>{notes.filter(Boolean).join(" · ")}</small>
        </span>
        {leads && person?.away && (
          <IconButton icon="close" label={t("circle.remove", { name })} onClick={free} />
        )}
        {leads && person && people.length > 2 && (
          <IconButton icon="swap" label={t("friends.move", { name })} onClick={move} />
        )}
      </li>
    );
  });
  const seats = useFocusKept();
  const panels = [
    <Invite key="invite" address={query({ table: connection.id })} />,
    <Panel key="seats" title={[t(`mode.${mode}`), ...tableTags(rules)].join(" · ")}>
      <ol class="guests" aria-live="polite" ref={seats}>
        {rows}
      </ol>
      {leads && !people.every(Boolean) && (
        <Levels legend={t("friends.computers")} value={level} choose={setLevel} />
      )}
    </Panel>,
  ];
  const news = leads
    ? t("friends.here", { here: people.filter(Boolean).length, seats: people.length })
    : t("friends.waiting", { name: people[opener]?.name });
  return (
    <Page title={t("friends")} wide>
      <p role="status">{connection.online.value ? news : t("friends.offline")}</p>
      {leads ? panels : panels.reverse()}
      <div class="row sticky">
        <Button onClick={() => leaveTable(connection)}>{t("friends.leave")}</Button>
        {leads && (
          <Button look="gold" onClick={() => orNotify(connection.send("start", { level }))}>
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
