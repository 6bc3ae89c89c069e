"""One seat's side of the table, as data. It is made from a view, and so can hide nothing else."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, cast

from durak.engine.cards import DONE, MORE, SWAP, TAKE, TRANSFER, card_of, is_transfer, listed
from durak.engine.errors import InputError
from durak.engine.events import Event
from durak.engine.notation import SUITS
from durak.engine.refusal import refuse
from durak.engine.view import View, determinize

if TYPE_CHECKING:
    from .messages import Button, Message, Plays, Position, Refusals, Role, Seat


_WAYS: dict[int, Literal["play", "transfer", "more"]] = {
    0: "play",
    TRANSFER: "transfer",
    MORE: "more",
}


def message_of(error: InputError) -> Message:
    return cast("Message", {**error.details, "key": f"error.{error.code}"})


def _status(view: View) -> Message:
    doing = "pile_on" if view.taking else "throw_in" if view.defences else "lead"
    if not view.legal:
        key = "their_defence" if view.mover == view.defender else f"their_{doing}"
    elif view.legal == (DONE,):
        key = "they_take" if view.taking else "beaten"
    elif view.attacking:
        key = "swap_or_done" if view.legal[0] == DONE else doing
    elif any(map(is_transfer, view.legal)):
        key = "pass_or_take" if view.legal[0] == TAKE else "defend_or_pass"
    else:
        key = "must_take" if view.legal[0] == TAKE else "defend"
    status: Message = {"key": f"status.{key}"}
    if view.unbeaten:
        status["card"] = view.rules.notation.name(view.unbeaten[0])
    return status


def _plays(view: View) -> dict[str, Plays]:
    name = view.rules.notation.name
    plays: dict[str, Plays] = {}
    for move in view.legal:
        if (card := card_of(move)) >= 0:
            plays.setdefault(name(card), {})[_WAYS[move - card]] = name(move)
    return plays


def _refusals(view: View) -> dict[str, Refusals]:
    """Why each card that cannot be played cannot be, or cannot transfer where others can."""
    name, game = view.rules.notation.name, determinize(view)
    why: dict[str, Refusals] = {}
    transfers = any(map(is_transfer, view.legal))
    for card in listed(view.hand):
        if card not in view.legal and TRANSFER + card not in view.legal:
            why[name(card)] = {"play": message_of(refuse(game, card))}
        if transfers and TRANSFER + card not in view.legal:
            wrong_rank: Message = {"key": "error.transfer_rank", "attack": name(view.attacks[0])}
            why.setdefault(name(card), {})["transfer"] = wrong_rank
    return why


def _buttons(view: View) -> list[Button]:
    # "Бито" means "beaten", which is not what one says to a defender who is taking.
    labels = {SWAP: "swap", TAKE: "take", DONE: "enough" if view.taking else "done"}
    return [
        {"move": view.rules.notation.name(move), "label": f"action.{label}"}
        for move, label in labels.items()
        if move in view.legal
    ]


def _seat(view: View, seat: int) -> Seat:
    roles: dict[int, Role] = {view.attacker: "attacker", view.defender: "defender"}
    return {
        "count": view.counts[seat],
        "role": roles.get(seat, "other") if seat in view.playing else "out",
        "partner": seat != 0 and view.rules.side(seat) == view.rules.side(0),
    }


def present(view: View, events: Sequence[Event], ply: int, *, offer: bool = True) -> Position:
    """`events` are as this seat saw them. Without `offer`, its moves are not open to it."""
    name, names, status = view.rules.notation.name, view.rules.notation.names, _status(view)
    view = view if offer else view._replace(legal=())
    position: Position = {
        "hand": names(listed(view.hand)),
        "seats": [_seat(view, seat) for seat in range(view.rules.seats)],
        "mover": view.mover,
        "attacks": names(view.attacks),
        "defences": names(view.defences),
        "toBeat": name(view.unbeaten[0]) if view.unbeaten and not view.taking else None,
        "trump": SUITS[view.trump],
        "turned": name(view.turned) if view.talon_count else None,
        "talonCount": view.talon_count,
        "discardCount": view.discards.bit_count(),
        "legal": names(view.legal),
        "plays": _plays(view),
        "why": _refusals(view) if view.legal else {},
        "buttons": _buttons(view),
        "status": status,
        "events": [
            {"kind": kind, "seat": seat, "cards": names(cards), "size": size}
            for kind, seat, cards, size in events
        ],
        "ply": ply,
    }
    if SWAP in view.legal and view.legal[0] != DONE:
        position["aside"] = {"key": "status.may_swap", "card": name(view.turned)}
    return position
