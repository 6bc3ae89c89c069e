// What a table of people has besides the game: passing ahead, phrases, and who is holding it up.

import { useLayoutEffect, useRef } from "preact/hooks";
import { PHRASES } from "../../../generated/constants.js";
import { t } from "../../base/i18n.js";
import { namesAt } from "../../base/opponents.js";
import { settings } from "../../base/settings.js";
import { MoveButtons } from "../../table/table.jsx";
import { confirmed, openDialog } from "../../ui/dialog.jsx";
import { announce, notify, orNotify } from "../../ui/notices.js";
import { go, HOME } from "../../ui/router.js";
import { Button, IconButton } from "../../ui/widgets.jsx";
import { GameTable } from "../play/game-table.jsx";
import { useHidden, useNudges, useWakeLock } from "./attention.js";
import { callOff, namesIn, waitingFor } from "./company.jsx";
import { leaveTable } from "./history.js";
import { MoveSeat } from "./moving.jsx";

/** @import {TableForPage} from "../../base/types.js" */
/** @import {Game} from "../play/game.js" */
/** @import {Connection} from "./connection.js" */
/** @import {RemoteTransport} from "./remote-transport.js" */

const SPEAKING = 3_500;

/** As the screen numbers it. @param {TableForPage} table @param {number} seat */
const placeOf = ({ seat: own, people }, seat) => (seat - own + people.length) % people.length;

/** @param {TableForPage} table */
const namesOfLeavers = (table) =>
  table.left.map((seat) => namesAt(table.screen)[placeOf(table, seat)]).join(", ");

/** @param {Connection} connection @param {TableForPage} table */
function callOffButton(connection, table, look = "") {
  const ask = async () =>
    (await confirmed(t("friends.call_off"), t("friends.call_off_text"))) &&
    callOff(connection, table);
  return (
    table.may_call_off && (
      <Button look={look} onClick={ask}>
        {t("friends.call_off")}
      </Button>
    )
  );
}

/** @param {Connection} connection @param {TableForPage} table */
function newsBetweenGames(connection, table) {
  const { people, seat: own, awaited, left, visitor } = table;
  const ready = people.flatMap((person, seat) => (person?.ready ? seat : []));
  if (table.shuffle.pledges) return t("friends.shuffling");
  if (people[own]?.ready) return t("friends.agreed", { name: namesIn(table, awaited) });
  if (ready.length) return t("friends.ready", { name: namesIn(table, ready) });
  if (visitor) return t("friends.visitor");
  return (
    left.length > 0 && [
      t("friends.has_left", { name: namesOfLeavers(table) }),
      " ",
      callOffButton(connection, table, "plain"),
    ]
  );
}

/** @param {Connection} connection @param {TableForPage} table */
function noticeAt(connection, table) {
  const { people, seat: own, screen, state } = table;
  if (!connection.online.value || people[own]?.away) return t("friends.offline");
  if (people[own]?.relieved && !screen.ending)
    return [
      t("friends.played_for"),
      " ",
      <Button look="plain" onClick={() => orNotify(connection.send("back", {}))}>
        {t("friends.back")}
      </Button>,
    ];
  const wantsOn = state === "playing" || people[own]?.ready;
  const late = wantsOn && waitingFor(connection, table);
  if (late || screen.ending) return late || newsBetweenGames(connection, table);
  // Whoever has only computers for company would rather play the friend.
  const button = table.visitor && callOffButton(connection, table, "plain");
  return button && [t("friends.visitor"), " ", button];
}

/** @param {Game} game @param {TableForPage} table */
function hear(game, table) {
  const { said, people, screen } = table;
  if (!said) return;
  const [text, place] = [t(`friends.say.${said.phrase}`), placeOf(table, said.seat)];
  const quote = t("result.quote", { name: people[said.seat]?.name ?? "", text });
  if (place && !settings.talk) return;
  if (!place || screen.ending) return notify(quote);
  game.speak(place, text, SPEAKING);
  announce(quote);
}

/** @param {Connection} connection */
async function speak(connection) {
  const phrase = await openDialog(t("friends.say"), (close) => (
    <div class="row">
      {PHRASES.map((one) => (
        <Button onClick={() => close(one)}>{t(`friends.say.${one}`)}</Button>
      ))}
    </div>
  ));
  if (phrase) orNotify(connection.send("say", { phrase }));
}

/** At a bigger table, nobody need wait for their turn to pass. @param {{game: Game, transport: RemoteTransport}} props */
function Passes({ game: { driver }, transport }) {
  const { adding, people } = transport.shown.value;
  if (!adding || people.length === 2) return <MoveButtons driver={driver} />;
  /** @param {Parameters<RemoteTransport["pass"]>[0]} when */
  function pass(when) {
    if (when === "now" && driver.isChoosing) return driver.play("done");
    if (!driver.isChoosing) driver.takeBack();
    transport.pass(when);
  }
  const isPassing = adding === "passing";
  return (
    <>
      <Button look="plain whole-bout" onClick={() => pass(isPassing ? "never" : "bout")}>
        {t(isPassing ? "friends.ask_again" : "friends.pass_bout")}
      </Button>
      <MoveButtons driver={driver} pass={adding === "asked" ? () => pass("now") : undefined} />
    </>
  );
}

/** @param {Connection} connection @param {TableForPage} table @param {() => unknown} close the menu */
function menuAt(connection, table, close) {
  async function leave() {
    close();
    if (!(await confirmed(t("friends.leave"), t("friends.leave_text")))) return;
    leaveTable(connection.id);
    go(HOME, { replace: true });
  }
  return [
    <Button onClick={leave}>{t("friends.leave")}</Button>,
    callOffButton(connection, table),
    <MoveSeat connection={connection} before={close} />,
  ];
}

/** @param {{connection: Connection, game: Game, transport: RemoteTransport, table: TableForPage}} props */
export function Round({ connection, game, transport, table }) {
  const { people, seat: own, said, tally, screen, left, awaited, ply } = table;
  const heard = useRef({ said: said?.number, left: left.length });
  useLayoutEffect(() => {
    if (said?.number !== heard.current.said) hear(game, table);
    if (left.length > heard.current.left && !screen.ending)
      notify(t("friends.has_left", { name: namesOfLeavers(table) }));
    heard.current = { said: said?.number, left: left.length };
  });
  const [hidden, isTurn] = [useHidden(), awaited.includes(own) && !screen.ending];
  useWakeLock(!hidden && !screen.ending);
  useNudges(isTurn && ply);
  const company = people.map((_, place) => {
    const seat = (own + place) % people.length;
    const { portrait, away, relieved } = people[seat] ?? {};
    const note = left.includes(seat) ? "left" : relieved ? "relieved" : away && "away";
    const isPerson = !place || screen.seats[place]?.name;
    return { portrait, note: isPerson && note ? t(`friends.${note}`) : undefined };
  });
  const update = game.update.value;
  const friends = {
    company,
    tally,
    title: hidden && isTurn ? `● ${t("friends.your_turn")}` : t("kind.friends"),
    button: <IconButton icon="say" label={t("friends.say")} onClick={() => speak(connection)} />,
    notice: noticeAt(connection, table),
    moves: <Passes game={game} transport={transport} />,
    menu: (/** @type {() => unknown} */ close) => menuAt(connection, table, close),
  };
  return update && <GameTable {...{ game, update, friends }} />;
}
