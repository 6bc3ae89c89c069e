// What a table of people has besides the game: phrases, who is away, and the check of the deal.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { PHRASES } from "../../../generated/constants.js";
import { t } from "../../base/i18n.js";
import { settings } from "../../base/settings.js";
import { openDialog } from "../../ui/dialog.jsx";
import { useFollowed, useJob } from "../../ui/follow.js";
import { announce, notify, orNotify } from "../../ui/notices.js";
import { Button, Folded, IconButton } from "../../ui/widgets.jsx";
import { GameTable } from "../play/game-table.jsx";

/** @import {TableForPage} from "../../base/types.js" */
/** @import {Game} from "../play/game.js" */
/** @import {Connection} from "./connection.js" */

const SPEAKING = 3_500;

/** @param {string} text */
async function sha256(text) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The hash of the seed from the deal, and the seed itself afterwards. @param {{hash: string, seed?: string}} props */
function DealCheck({ hash, seed }) {
  // Plain HTTP has no `subtle`, and the player can then hash the seed elsewhere.
  const actual = useFollowed(async () => seed && crypto.subtle && sha256(seed), [seed]);
  return (
    <Folded title={t("friends.check")}>
      <p class="aside">{t("friends.hash")}</p>
      <p class="share-text">{hash}</p>
      {seed && <p class="share-text">{t("friends.seed", { text: seed })}</p>}
      {actual && <p>{t(actual === hash ? "friends.fair" : "friends.unfair")}</p>}
    </Folded>
  );
}

/** @param {Connection} connection @param {TableForPage} table */
function noticeAt(connection, { people, seat: own, screen }) {
  if (!connection.online.value || people[own]?.away) return t("friends.offline");
  if (screen.ending) {
    const ready = people.flatMap((person) => (person?.ready ? person.name : []));
    return people[own]?.ready
      ? t("friends.agreed")
      : ready.length > 0 && t("friends.ready", { name: ready.join(", ") });
  }
  const seat = (own + (screen.mover ?? 0)) % people.length;
  const { away, relieved, name } = people[seat] ?? {};
  const relieve = () => orNotify(connection.send("relieve", { seat }));
  return (
    away &&
    !relieved && [
      t("friends.is_away", { name }),
      <Button look="plain" onClick={relieve}>
        {t("friends.relieve")}
      </Button>,
    ]
  );
}

/** @param {Game} game @param {TableForPage} table */
function hear(game, { said, people, seat: own, screen }) {
  if (!said) return;
  const [text, place] = [
    t(`friends.say.${said.phrase}`),
    (said.seat - own + people.length) % people.length,
  ];
  const quote = t("result.quote", { name: people[said.seat]?.name ?? "", text });
  if (place && !settings.talk) return;
  if (!place || screen.ending) return notify(quote);
  game.speak(place, text, SPEAKING);
  announce(quote);
}

/** @param {{connection: Connection, game: Game, table: TableForPage, hash: string}} props `hash` as it was at the deal */
export function Round({ connection, game, table, hash }) {
  const { people, seat: own, said, tally, screen, record } = table;
  const heard = useRef(said?.number);
  useLayoutEffect(() => void (said?.number !== heard.current && hear(game, table)), [said?.number]);
  const [hidden, setHidden] = useState(document.hidden);
  useJob(
    (signal) =>
      document.addEventListener("visibilitychange", () => setHidden(document.hidden), { signal }),
    [],
  );
  async function speak() {
    const phrase = await openDialog(t("friends.say"), (close) => [
      <div class="row">
        {PHRASES.map((one) => (
          <Button onClick={() => close(one)}>{t(`friends.say.${one}`)}</Button>
        ))}
      </div>,
      <DealCheck hash={hash} seed={record?.seed} />,
    ]);
    if (phrase) orNotify(connection.send("say", { phrase }));
  }
  const company = people.map((_, place) => {
    const { portrait, away, relieved } = people[(own + place) % people.length] ?? {};
    return { portrait, note: away ? t(relieved ? "friends.relieved" : "friends.away") : undefined };
  });
  const title =
    (hidden || document.hidden) && screen.state === "your-turn"
      ? `● ${t("friends.your_turn")}`
      : t("kind.friends");
  const button = <IconButton icon="say" label={t("friends.say")} onClick={speak} />;
  const update = game.update.value;
  return (
    update && (
      <GameTable
        {...{ game, update }}
        friends={{ company, tally, title, button, notice: noticeAt(connection, table) }}
      />
    )
  );
}
