// Who is at a table, and what can be done about someone who keeps it waiting.

import { t } from "../../base/i18n.js";
import { Portrait } from "../../cards/portrait.jsx";
import { tableTags } from "../../data/matches/labels.js";
import { openDialog } from "../../ui/dialog.jsx";
import { orNotify } from "../../ui/notices.js";
import { Button, flag } from "../../ui/widgets.jsx";

/** @import {Children, SeatedPerson, TableInvitation, TableState} from "../../base/types.js" */
/** @import {Connection} from "./connection.js" */

/** @param {Pick<TableInvitation, "mode" | "rules">} table */
export function rulesLabel({ mode, rules }) {
  const tags = tableTags(rules);
  return [t(`mode.${mode}`), ...(tags.length ? tags : [t("home.classic")])].join(" · ");
}

/** Isolated, so that a name's direction cannot turn the sentence round it. @param {Pick<TableState, "people">} table @param {number[]} seats */
export const namesIn = ({ people }, seats) =>
  seats.map((seat) => `\u2068${people[seat]?.name ?? ""}\u2069`).join(", ");

/** @param {{person: SeatedPerson | null, level: string, notes: unknown[], children?: Children}} props `level` would take a free seat */
export const Guest = ({ person, level, notes, children }) => (
  <li data-free={flag(!person)}>
    <Portrait of={person?.portrait ?? level} />
    <span>
      <bdi>{person?.name ?? t("friends.free")}</bdi>
      <small>{[...notes, person?.away && t("friends.away")].filter(Boolean).join(" · ")}</small>
    </span>
    {children}
  </li>
);

/** Whether to go on, once told that someone who has the link open would be left out. @param {TableState} table */
export const despiteVisitor = async ({ visitor }) =>
  !visitor ||
  openDialog(t("friends.visitor_title"), (close) => (
    <>
      <p>{t("friends.visitor_text")}</p>
      <div class="row">
        <Button onClick={() => close("yes")}>{t("friends.deal_anyway")}</Button>
        <Button look="gold" autofocus onClick={() => close()}>
          {t("friends.wait")}
        </Button>
      </div>
    </>
  ));

/** @param {Connection} connection @param {TableState} table */
export const callOff = (connection, { ply }) => orNotify(connection.send("call-off", { ply }));

/** @param {Connection} connection @param {TableState} table @param {number[]} seats */
async function goOnWithout(connection, table, seats) {
  const name = namesIn(table, seats);
  const answer = await openDialog(t("friends.go_on"), (close) => (
    <>
      <p>{t("friends.relieve_text", { name })}</p>
      <Button look="gold" onClick={() => close("relieve")}>
        {t("friends.relieve")}
      </Button>
      {table.may_call_off && [
        <p>{t("friends.call_off_text")}</p>,
        <Button onClick={() => close("call-off")}>{t("friends.call_off")}</Button>,
      ]}
    </>
  ));
  if (answer === "call-off") callOff(connection, table);
  if (answer === "relieve")
    for (const seat of seats) await orNotify(connection.send("relieve", { seat }));
}

/** Whom the table is waiting for, and a way on once they are away or their time is up. @param {Connection} connection @param {TableState} table */
export function waitingFor(connection, table) {
  const late = table.late.filter((seat) => seat !== table.seat);
  if (!late.length) return null;
  const key = late.every((seat) => table.people[seat]?.away) ? "is_away" : "is_late";
  return [
    t(`friends.${key}`, { name: namesIn(table, late) }),
    " ",
    <Button look="plain" onClick={() => goOnWithout(connection, table, late)}>
      {t("friends.go_on")}
    </Button>,
  ];
}
