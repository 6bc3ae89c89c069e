"""What the seat to move is offered, and which cards it may choose before its turn has come.

A card chosen ahead carries its meaning, and is played only if it still has that meaning then.
"""

from __future__ import annotations

from itertools import combinations
from typing import TYPE_CHECKING, Literal

from durak.engine.cards import (
    BEATERS,
    DONE,
    MORE,
    SAME_RANK,
    SWAP,
    TAKE,
    TRANSFER,
    Card,
    card_of,
    is_transfer,
    listed,
    ranks_of,
)
from durak.engine.refusal import refuse
from durak.engine.seating import seating_of
from durak.engine.view import View, determinize

from .errors import message_of

if TYPE_CHECKING:
    from .messages import Button, Message, Plays, Refusals

_WAYS: dict[int, Literal["play", "transfer"]] = {0: "play", TRANSFER: "transfer"}


def ends_bout(view: View) -> bool:
    """Whether this seat's `done` would, or else only pass the question on."""
    return seating_of(view.rules, view.playing).roles[view.attacker].last_asked == 0


def _meaning(view: View, card: Card) -> str:
    name = view.rules.notation.name
    if not view.attacks:
        return "lead"
    if not view.attacking:
        return f"beat {name(view.unbeaten[0])}"
    # A trump that was meant to be beaten is not meant as a present.
    gift = view.taking and card & 3 == view.trump
    return f"{'give' if gift else 'add'} to {name(view.attacks[0])} against {view.defender}"


def ahead(view: View) -> dict[str, str]:
    """The cards that would be legal if the turn came with nothing else changed."""
    if not view.attacks or 0 not in view.playing:
        return {}
    if view.attacking:
        asked = 0 in seating_of(view.rules, view.playing).roles[view.attacker].throwers
        cards = ranks_of(view.table) if asked and len(view.attacks) < view.limit else 0
    else:
        cards = BEATERS[view.trump][view.unbeaten[0]] if view.unbeaten and not view.taking else 0
    name = view.rules.notation.name
    return {name(card): _meaning(view, card) for card in listed(view.hand & cards)}


def _after(view: View, card: Card) -> View:
    attacks, defences = view.attacks, view.defences
    if view.attacking:
        return view._replace(hand=view.hand ^ 1 << card, attacks=(*attacks, card))
    return view._replace(hand=view.hand ^ 1 << card, defences=(*defences, card))


def plays(view: View, *, live: bool = True) -> dict[str, Plays]:
    """Only in live play can a card be chosen ahead."""
    name = view.rules.notation.name
    found: dict[str, Plays] = {}
    for move in view.legal:
        if (card := card_of(move)) >= 0 and move < MORE:
            found.setdefault(name(card), {})[_WAYS[move - card]] = name(move)
            if live and move == card:
                found[name(card)] |= {
                    "meaning": _meaning(view, card),
                    "ahead": ahead(_after(view, card)),
                }
    return found


def leads(view: View) -> list[str]:
    """Every lead of several cards, as its moves."""
    name, found = view.rules.notation.name, []
    for cards in dict.fromkeys(
        view.hand & SAME_RANK[move - MORE] for move in view.legal if move >= MORE
    ):
        for size in range(2, min(4, view.limit - len(view.attacks)) + 1):
            found += [
                " ".join([*(name(MORE + card) for card in more), name(last)])
                for *more, last in combinations(listed(cards), size)
            ]
    return found


def refusals(view: View) -> dict[str, Refusals]:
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


def buttons(view: View) -> list[Button]:
    if not view.legal:
        return []
    # "Бито" means "beaten", which is not what one says to a defender who is taking.
    last, not_last = ("enough", "pass_to_taker") if view.taking else ("done", "pass")
    done = last if ends_bout(view) else not_last
    return [
        {"move": view.rules.notation.name(move), "label": f"action.{label}"}
        for move, label in {SWAP: "swap", TAKE: "take", DONE: done}.items()
        if move in view.legal
    ]
