// The other players: who they are, what they are doing and how many cards they hold.

import { namesAt } from "../base/opponents.js";
import { Emblem } from "../cards/emblems.jsx";
import { Back, Chip, NamedCard } from "../cards/face.jsx";
import { sorted } from "../cards/order.js";
import { Portrait } from "../cards/portrait.jsx";
import { Icon } from "../ui/icons.jsx";
import { flag } from "../ui/widgets.jsx";
import { describeSeat } from "./speech.js";

/** @import {Position, Seat} from "../base/types.js" */

/** @typedef {{portrait?: string, note?: string, says?: string}[]} Company by seat, what a position does not hold */

const MOST_BACKS = 8; // at a bigger table, where the number says the rest

/** @param {{seat?: Seat}} props */
export function RoleBadge({ seat }) {
  const role = seat?.throwsIn ? "thrower" : seat?.role;
  if (role === "durak") return <Emblem outcome="lost" />;
  return (
    role &&
    role !== "other" && (
      <span class={`role ${role}`}>
        <Icon name={role} />
      </span>
    )
  );
}

/** @param {{seat: Pick<Seat, "partner">, name?: string}} props */
export const Plate = ({ seat, name }) => (
  <span class="plate">
    {seat.partner && <Icon name="partner" />}
    <bdi>{name}</bdi>
  </span>
);

/** @param {{seat: Seat, position: Position}} props */
function HeldCards({ seat: { cards, count }, position }) {
  const crowd = position.seats.length > 2;
  const shown = cards && sorted(cards, position.trump, "suit");
  if (shown && crowd)
    return (
      <div class="chips">
        {shown.map((card) => (
          <Chip key={card} card={card} />
        ))}
      </div>
    );
  const length = crowd ? Math.min(MOST_BACKS, count) : count;
  const faces = shown?.map((card) => <NamedCard card={card} data-shown={card} />);
  return (
    <div class="fan" data-open={flag(shown)} style={{ "--count": length }}>
      {Array.from({ length }, (_, at) => (
        <span key={shown?.[at] ?? at} class="slot" style={{ "--at": at }}>
          {faces?.[at] ?? <Back />}
        </span>
      ))}
    </div>
  );
}

/** @param {{position: Position, company?: Company}} props */
export function Seats({ position, company = [] }) {
  const [names, middle] = [namesAt(position), position.seats.length / 2];
  /** @param {Seat} seat @param {number} at */
  function drawn(seat, at) {
    const { note, says } = company[at] ?? {};
    const attributes = {
      role: /** @type {"group" | "img"} */ (seat.cards ? "group" : "img"),
      "aria-label": [describeSeat(position, at, names[at] ?? ""), note].filter(Boolean).join(", "),
      "data-role": seat.role,
      "data-turn": flag(position.mover === at),
      "data-partner": flag(seat.partner),
      "data-away": flag(note),
      style: { "--across": (at - middle) / (middle - 1) || 0 },
    };
    return (
      <div key={at} class="seat" {...attributes}>
        <div class="who" aria-hidden="true">
          <span class="face">
            <Portrait of={seat.portrait ?? seat.level} />
            <RoleBadge seat={seat} />
            {seat.role !== "out" && <b class="held-count">{seat.count}</b>}
          </span>
          <Plate seat={seat} name={names[at]} />
          {note && <small>{note}</small>}
          {says && <p class="bubble">{says}</p>}
        </div>
        <HeldCards seat={seat} position={position} />
      </div>
    );
  }
  return <div class="seats">{position.seats.map((seat, at) => at > 0 && drawn(seat, at))}</div>;
}
