// Help with remembering: the last bout, a log of them all, and the card tracker.

import { cardName, rankLabel, t } from "../../base/i18n.js";
import { namesAt } from "../../base/opponents.js";
import { Chip, Example, Spread, SuitSign } from "../../cards/face.jsx";
import { SUITS, sorted } from "../../cards/order.js";
import { describeBoutEnd } from "../../table/speech.js";
import { openDialog } from "../../ui/dialog.jsx";
import { flag } from "../../ui/widgets.jsx";

/** @import {Bout, Screen} from "../../base/types.js" */

/** @param {Bout} bout @param {string[]} names */
const sidesOf = ({ attacker, defender }, names) =>
  t("bout.sides", { name: names[attacker], other: names[defender] });

/** @param {Screen} screen */
export function openLastBout(screen) {
  const [bout, names] = [screen.bouts.at(-1), namesAt(screen)];
  openDialog(t("bout.last"), () =>
    bout ? (
      <>
        <h3>{sidesOf(bout, names)}</h3>
        <Example
          pairs={bout.attacks.map((attack, at) => [attack, ...bout.defences.slice(at, at + 1)])}
        />
        <p>{describeBoutEnd(bout, names)}</p>
      </>
    ) : (
      <p>{t("bout.none")}</p>
    ),
  );
}

/** Only a wide screen shows it. @param {{screen: Screen}} props */
export function BoutLog({ screen }) {
  const names = namesAt(screen);
  const rows = screen.bouts.map((bout) => (
    <li key={bout.number} data-took={flag(bout.took)}>
      <b>{bout.number}</b>
      <span>{sidesOf(bout, names)}</span>
      <small>{bout.took ? t("bout.took", { count: bout.size }) : t("bout.beaten")}</small>
      <div class="chips">
        {bout.attacks.map((attack, at) => (
          <div class="duo">
            <Chip card={attack} />
            {bout.defences[at] && <Chip card={bout.defences[at]} />}
          </div>
        ))}
      </div>
    </li>
  ));
  return (
    <section class="log">
      <h2>{t("bout.log")}</h2>
      <ol tabIndex={0} aria-label={t("bout.log")}>
        {rows.length ? rows.reverse() : <li class="aside">{t("bout.none")}</li>}
      </ol>
    </section>
  );
}

/** @param {Screen} screen */
export function openTracker(screen) {
  const { pack = [], out = [], known = [] } = screen.tracker ?? {};
  /** @param {string} card */
  function cell(card) {
    const place = out.includes(card) ? "out" : "in";
    return (
      <span role="img" class={place} aria-label={`${cardName(card)}, ${t(`tracker.${place}`)}`}>
        {rankLabel(card)}
      </span>
    );
  }
  const held = namesAt(screen).flatMap((name, seat) => {
    const cards = sorted(known[seat] ?? [], screen.trump, "suit");
    return cards.length ? [<h3>{t("tracker.known", { name })}</h3>, <Spread cards={cards} />] : [];
  });
  openDialog(t("assist.track"), () => (
    <>
      <h3>{t("tracker.gone")}</h3>
      <div class="tracker" style={{ "--columns": 1 + pack.length / SUITS.length }}>
        {[...SUITS].map((suit) => [
          <SuitSign suit={suit} />,
          pack.filter((card) => card[1] === suit).map(cell),
        ])}
      </div>
      {held.length ? held : <p>{t("tracker.none")}</p>}
    </>
  ));
}
