// The table: draws any position that its driver holds, and knows no rule.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../base/i18n.js";
import { sayAt } from "../base/opponents.js";
import { useJob } from "../ui/follow.js";
import { Button, flag } from "../ui/widgets.jsx";
import { arrange } from "./arrange.js";
import { beatOrTransfer } from "./choices.jsx";
import { keepFocus, listenToFocus } from "./focus.js";
import { listenToGestures } from "./gestures.js";
import { Hand } from "./hand.jsx";
import { animateChange, snapshot } from "./motion.js";
import { RoleBadge, Seats } from "./seats.jsx";
import { Discards, Pairs, Talon } from "./zones.jsx";

/** @import {Children, Message, Position} from "../base/types.js" */
/** @import {Driver} from "./driver.js" */
/** @import {Company} from "./seats.jsx" */

const FULL_HAND = 14; // more cards than this need rows, and so more room

/** @param {HTMLElement} table @param {Driver} driver @param {AbortSignal} signal */
function attach(table, driver, signal) {
  const pressable = () => [
    ...table.querySelectorAll("[data-legal] > *, .actions [data-guarded]:not([hidden])"),
  ];
  driver.surface = { pressable, askHow: beatOrTransfer };
  listenToGestures(table, driver);
  listenToFocus(table);
  const resizes = new ResizeObserver(() => arrange(table));
  for (const zone of table.querySelectorAll(".field, .hand")) resizes.observe(zone);
  signal.addEventListener("abort", () => resizes.disconnect());
  visualViewport?.addEventListener("resize", () => arrange(table), { signal });
}

/** @param {{position: Position, news?: Message[]}} props */
function UsualStatus({ position, news = [] }) {
  const told = [position.status, position.aside ?? []].flat();
  return (
    <p class={position.legal.length ? "turn" : ""}>
      <RoleBadge seat={position.seats[0]} />
      <span>
        {news.map((one) => (
          <b>{sayAt(position, one)} </b>
        ))}
        {told.map((one) => sayAt(position, one)).join(" ")}
      </span>
    </p>
  );
}

/**
 * @param {object} props
 * @param {Driver} props.driver
 * @param {Children} props.bar
 * @param {Children} props.actions a button with `data-guarded` counts only while a card would
 * @param {string} [props.look] "review" or "practice", whose status is read out as it changes
 * @param {Children} [props.status] in place of the position's
 * @param {Message[]} [props.news] before the position's status
 * @param {Company} [props.company]
 * @param {() => unknown} [props.lookBack] at the last bout
 * @param {Children} [props.cover] a result, which lies over the table
 * @param {Children} [props.children] the graph of a review, or the log of a game
 */
export function Table({
  driver,
  bar,
  actions,
  look = "",
  status,
  news,
  company,
  lookBack,
  cover,
  children,
}) {
  const root = useRef(/** @type {HTMLDivElement} */ (/** @type {unknown} */ (null)));
  const shown = /** @type {NonNullable<Driver["shown"]["value"]>} */ (driver.shown.value);
  const { position, pace = 0, dealing = false } = shown;
  const told = driver.told.value ?? (status ? { words: status, tone: "" } : null);
  // Taken while the page still shows the last position.
  const before = useMemo(
    () => (pace && root.current ? snapshot(root.current) : new Map()),
    [shown],
  );
  useJob((signal) => attach(root.current, driver, signal), []);
  useLayoutEffect(() => {
    arrange(root.current);
    keepFocus(root.current);
  });
  useLayoutEffect(
    () => driver.drawn(animateChange(root.current, before, position, pace, dealing)),
    [shown],
  );
  const isFull = position.hand.length > FULL_HAND;
  return (
    <div
      ref={root}
      class={`table ${look}`}
      data-seats={position.seats.length}
      data-full-hand={flag(isFull)}
    >
      <header class="bar">{bar}</header>
      <div class="zones" inert={Boolean(cover)}>
        <Seats position={position} company={company} />
        <Talon position={position} />
        <Discards position={position} lookBack={lookBack} />
        <Pairs position={position} />
        <div class="status" tabIndex={-1} aria-live={look ? "polite" : undefined}>
          {told ? (
            <p key={told.tone ? told : ""} class={told.tone}>
              <span>{told.words}</span>
            </p>
          ) : (
            <UsualStatus position={position} news={news} />
          )}
        </div>
        <Hand position={position} driver={driver} />
        {children}
        <div class="actions">{actions}</div>
        <div class="flying" aria-hidden="true" />
      </div>
      {cover}
    </div>
  );
}

/**
 * Take, Done and Swap. The eye should go to the cards first, if any can be played.
 * @param {{driver: Driver, pass?: () => unknown}} props `pass` says Done, in turn or ahead of it
 */
export function MoveButtons({ driver, pass }) {
  const { buttons = [], plays = {}, taking } = driver.shown.value?.position ?? {};
  const hasCards = Object.keys(plays).length + driver.waiting.value.choices.length > 0;
  return ["swap", "take", "done"].map((move) => {
    const offered = buttons.find((button) => button.move === move);
    const early = move === "done" ? pass : undefined;
    const usual = early ? `action.pass${taking ? "_to_taker" : ""}` : `action.${move}`;
    const attributes = {
      look: move === "swap" || hasCards ? "" : "gold",
      hidden: !offered && !early,
      "data-action": move,
      "data-guarded": flag(!early),
      "data-mark": driver.marks.value[move],
    };
    return (
      <Button key={move} {...attributes} onClick={early ?? (() => driver.play(move))}>
        {t(offered?.label ?? usual)}
      </Button>
    );
  });
}
