"""One seat's side of the table, as data. It is made from a view, and so can hide nothing else."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from durak.engine.cards import DONE, SWAP, TAKE, is_transfer, listed
from durak.engine.events import Event
from durak.engine.notation import SUITS
from durak.engine.seating import seating_of
from durak.engine.view import View

from . import offers

if TYPE_CHECKING:
    from .messages import Message, Position, Role, Seat


def _waiting_status(view: View) -> tuple[str, int]:
    if view.taking and view.attacking:
        return "they_take", view.defender
    if view.mover == view.defender:
        return "their_defence", view.mover
    doing = "pile_on" if view.taking else "throw_in" if view.defences else "lead"
    return f"their_{doing}", view.mover


def _own_status(view: View) -> str:
    if not view.attacking:
        if any(map(is_transfer, view.legal)):
            return "pass_or_take" if view.legal[0] == TAKE else "defend_or_pass"
        return "must_take" if view.legal[0] == TAKE else "defend"
    if DONE not in view.legal:
        return "lead" if view.rules.seats == 2 else "lead_against"
    last = offers.ends_bout(view)
    if view.legal == (DONE,):
        return "they_take" if view.taking else "beaten" if last else "nothing_to_add"
    if view.legal[0] == DONE:
        return "swap_or_done" if last and not view.taking else "swap_or_pass"
    return ("pile_on" if view.taking else "throw_in") + ("" if last else "_or_pass")


def _status(view: View) -> Message:
    key, seat = (_own_status(view), view.defender) if view.legal else _waiting_status(view)
    status: Message = {"key": f"status.{key}", "seat": seat}
    if view.unbeaten:
        status["card"] = view.rules.notation.name(view.unbeaten[0])
    return status


def _seat(view: View, seat: int, level: str) -> Seat:
    roles: dict[int, Role] = {view.attacker: "attacker", view.defender: "defender"}
    about: Seat = {
        "level": level,
        "count": view.counts[seat],
        "role": roles.get(seat, "other") if seat in view.playing else "out",
        "partner": seat != 0 and view.rules.side(seat) == view.rules.side(0),
    }
    bout = seating_of(view.rules, view.playing).roles.get(view.attacker)
    if about["role"] == "other" and bout and seat in bout.throwers:
        about["throwsIn"] = True
    return about


def present(
    view: View,
    levels: Sequence[str],
    events: Sequence[Event],
    ply: int,
    *,
    offer: bool = True,
    live: bool = True,
) -> Position:
    """`events` are as this seat saw them. Without `offer`, its moves are not open to it."""
    name, names = view.rules.notation.name, view.rules.notation.names
    status = _status(view)
    view = view if offer else view._replace(legal=())
    position: Position = {
        "hand": names(listed(view.hand)),
        "seats": [_seat(view, seat, level) for seat, level in enumerate(levels)],
        "mover": view.mover,
        "attacks": names(view.attacks),
        "defences": names(view.defences),
        "toBeat": name(view.unbeaten[0]) if view.unbeaten and not view.taking else None,
        "taking": view.taking,
        "trump": SUITS[view.trump],
        "turned": name(view.turned) if view.talon_count else None,
        "talonCount": view.talon_count,
        "discardCount": view.discards.bit_count(),
        "legal": names(view.legal),
        "plays": offers.plays(view, live=live),
        "leads": offers.leads(view),
        "why": offers.refusals(view) if view.legal else {},
        "buttons": offers.buttons(view),
        "status": status,
        "events": [
            {"kind": kind, "seat": seat, "cards": names(cards), "size": size}
            for kind, seat, cards, size in events
        ],
        "ply": ply,
    }
    if SWAP in view.legal and view.legal[0] != DONE:
        lowest, turned = name(view.trump), name(view.turned)
        position["aside"] = {"key": "status.may_swap", "attack": lowest, "card": turned}
    return position
