"""Checking a round with friends against what this device saw of it, taking no server's word."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from durak.engine.cards import listed
from durak.engine.deal import seeded_deck
from durak.engine.errors import InputError
from durak.engine.game import Game
from durak.formats.records import replay
from durak.match.match import Match
from durak.match.shuffle import hash_of, shared_seed

if TYPE_CHECKING:
    from .messages import DealCheck
    from .requests import FinishedDeal


def _cards_in(game: Game) -> str:
    piles = listed(game.hands[0]), game.talon[-1:], game.attacks, game.defences
    return ",".join(" ".join(game.rules.notation.names(pile)) for pile in piles)


def _positions_of(match: Match) -> Iterator[tuple[int, int, str]]:
    for index, played in enumerate(match.games):
        game = match.position(index)
        for ply, (_, move) in enumerate(played.history):
            yield index + 1, ply, _cards_in(game)
            game.play(move)
        yield index + 1, len(played.history), _cards_in(game)


def _is_seeds(match: Match, index: int, seat: int) -> bool:
    rules = match.setup.rules
    dealt = Game.deal(seeded_deck(match.setup.seed or "", 1 + index, rules.pack), rules=rules)
    same_trumps = dealt.first_turned == match.games[index].first_turned
    return match.setup.number == 1 and match.seat_in_seed(index) == seat and same_trumps


def _was_fixed(match: Match, deal: FinishedDeal) -> bool:
    """The seed is the one that was promised, every deck is its deck, and the play was on those."""
    dropped = len(match.games) + 1 if match.called_off else None  # the game in play is not kept
    seen = {(one["game"], one["ply"], one["cards"]) for one in deal["positions"]}
    return (
        match.over
        and hash_of(match.setup.seed or "") == deal["hash"]
        and all(_is_seeds(match, index, deal["seat"]) for index in range(len(match.games)))
        and {one for one in seen if one[0] != dropped} <= set(_positions_of(match))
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
