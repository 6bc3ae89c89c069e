"""Where a line starts: a position, the deal of a game with real cards, or a record's game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from durak.engine.cards import Card, listed
from durak.engine.deal import seeded_deck
from durak.engine.errors import InputError
from durak.engine.rules import HAND_SIZE
from durak.engine.view import View, view_of
from durak.formats import fields
from durak.formats.position import parse_position
from durak.formats.records import replay
from durak.match.match import Deal, Match, Setup

from .line import Line

if TYPE_CHECKING:
    from durak.session.requests import OnBoard


def _unseen(view: View, seed: str) -> tuple[Card, ...]:
    deck = seeded_deck(seed or str(view.hand), 1, view.rules.pack)
    return tuple(card for card in deck if view.unseen >> card & 1)


def from_position(view: View, seed: str = "") -> Line:
    deal = Deal(_unseen(view, seed), view.attacker, True, True, position=view)
    return Line(Setup("game", rules=view.rules, guessed=True), deal, view.unseen)


def from_real_deal(view: View, first: int) -> Line:
    """Of the view, only the hand and the turned card count."""
    if view.counts[0] != HAND_SIZE or not view.talon_count:
        message = f"a deal needs the turned card and six cards in the hand, not {view.counts[0]}"
        raise InputError("deal_size", message, count=view.counts[0])
    view = view._replace(shown=(0, 0), attacks=(), defences=(), discards=0)
    rest = _unseen(view, "")
    deck = (*listed(view.hand), *rest[:HAND_SIZE], view.turned, *rest[HAND_SIZE:])
    setup = Setup("game", rules=view.rules, guessed=True)
    return Line(setup, Deal(deck, first, True, True), view.unseen)


def from_record(match: Match, index: int) -> Line:
    setup = match.setup._replace(length="game", number=match.setup.number + index)
    unknown = view_of(match.position(index), 0).unseen if setup.guessed else 0
    return Line(setup, match.deals[index], unknown)


def line_of(command: OnBoard, seed: str = "") -> Line:
    if "position" not in command:
        match = replay(fields.required(command, "record"))
        line = from_record(match, fields.whole(command, "game", 1, len(match.games)) - 1)
    elif (first := fields.optional_whole(command, "first", 0, 1)) is None:
        line = from_position(parse_position(command["position"]), seed)
    else:
        line = from_real_deal(parse_position(command["position"]), first)
    line.play(command["line"])
    return line
