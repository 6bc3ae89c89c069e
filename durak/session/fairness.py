"""Checking a round with friends against what this device saw of it, taking no server's word."""

from __future__ import annotations

from typing import TYPE_CHECKING

from durak.engine.cards import listed
from durak.engine.errors import InputError
from durak.formats.records import replay
from durak.match.match import Match
from durak.match.shuffle import hash_of, shared_seed

if TYPE_CHECKING:
    from .messages import DealCheck
    from .requests import FinishedDeal, SeenHand


def _was_dealt(match: Match, seen: SeenHand) -> bool:
    if seen["game"] > len(match.games):
        return match.called_off and seen["game"] == len(match.games) + 1  # it was not kept
    game, names = match.position(seen["game"] - 1, seen["ply"]), match.setup.rules.notation.names
    turned = names(game.talon)[-1] if game.talon else None
    return names(listed(game.hands[0])) == seen["hand"] and turned == seen["turned"]


def _was_fixed(match: Match, deal: FinishedDeal) -> bool:
    """The seed is the one that was promised, every deck is its deck, and the hands were theirs."""
    return (
        hash_of(match.setup.seed or "") == deal["hash"]
        and match.setup.number == 1
        and all(match.seat_in_seed(index) == deal["seat"] for index in range(len(match.games)))
        and all(_was_dealt(match, seen) for seen in deal["hands"])
    )


def _was_shared(match: Match, deal: FinishedDeal) -> bool:
    """All else that went into the seed was pledged before this device gave its part."""
    given, shown = deal.get("contribution"), deal["seedParts"]
    if not (given and shown):
        return False
    return (
        hash_of(shown["secret"]) == given["commitment"]
        and sorted(map(hash_of, shown["parts"])) == sorted(set(given["pledges"]))
        and given["part"] in shown["parts"]
        and given["seat"] == deal["seat"]
        and shared_seed(shown["secret"], shown["parts"]) == match.setup.seed
    )


def check_deal(deal: FinishedDeal) -> DealCheck:
    try:
        match = replay(deal["record"])
    except InputError:  # someone played a card that the deal did not give them
        return {"fairness": "changed"}
    if not _was_fixed(match, deal):
        return {"fairness": "changed"}
    return {"fairness": "shared" if _was_shared(match, deal) else "fixed"}
