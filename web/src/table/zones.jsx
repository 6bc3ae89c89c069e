// The parts of the table that are only looked at.

import { cardName, t } from "../base/i18n.js";
import { Back, Card, NamedCard, SuitSign } from "../cards/face.jsx";
import { Icon } from "../ui/icons.jsx";
import { flag, Pressable } from "../ui/widgets.jsx";
import { describeTalon } from "./speech.js";

/** @import {Position} from "../base/types.js" */

/** @param {{position: Position}} props */
export function Talon({ position }) {
  const { turned, talonCount, trump } = position;
  const length = Math.max(0, Math.ceil((talonCount - 1) / 8));
  return (
    <div class="talon" role="img" aria-label={describeTalon(position)} data-count={talonCount}>
      {turned && <Card key={turned} card={turned} data-card={turned} data-zone="turned" />}
      {Array.from({ length }, (_, layer) => (
        <Back style={{ "--layer": layer }} />
      ))}
      {talonCount > 0 && <b class="count">{talonCount}</b>}
      <span class="trumps">
        <SuitSign suit={trump} />
        {t("zone.trumps")}
      </span>
    </div>
  );
}

/** @param {{position: Position, lookBack?: () => unknown}} props */
export function Discards({ position: { discardCount }, lookBack }) {
  const angles = [-9, 12, -2, 21].slice(0, Math.ceil(discardCount / 4));
  const pile = angles.map((angle) => <Back style={{ "--angle": `${angle}deg` }} />);
  const [label, last] = [t("zone.discards", { count: discardCount }), t("bout.last")];
  if (!lookBack)
    return (
      <div class="discards" role="img" aria-label={label}>
        {pile}
      </div>
    );
  return (
    <Pressable class="discards" title={last} aria-label={`${last}. ${label}`} onClick={lookBack}>
      {pile}
      <Icon name="history" />
    </Pressable>
  );
}

/** @param {{position: Position}} props */
export function Pairs({ position: { attacks, defences, toBeat, plays } }) {
  /** @param {string} card @param {string} note */
  const onTable = (card, note) => (
    <NamedCard
      card={card}
      data-card={card}
      data-zone="table"
      data-to-beat={flag(card === toBeat)}
      aria-label={`${cardName(card)}, ${t(note)}`}
    />
  );
  const pairs = attacks.map((attack, at) => (
    <div key={attack} class="pair">
      {onTable(
        attack,
        defences[at] ? "card.beaten" : attack === toBeat ? "card.to_beat" : "card.unbeaten",
      )}
      {defences[at] && onTable(defences[at], "card.defence")}
    </div>
  ));
  const slot = (
    <div class="pair pass" aria-hidden="true">
      <span>{t("action.transfer")}</span>
    </div>
  );
  return (
    <div class="field" role="group" aria-label={t("zone.table")}>
      <div class="pairs">
        {pairs}
        {Object.values(plays).some((ways) => ways.transfer) && slot}
      </div>
    </div>
  );
}
