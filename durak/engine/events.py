"""What a move did, for those who show or tell it. Searches call `Game.play`, and pay nothing."""

from typing import Literal, NamedTuple, TypeAlias

from .cards import DONE, SWAP, TAKE, Card, Move, card_of, is_transfer, listed
from .game import Game

Kind: TypeAlias = Literal[
    "deal",  # the seat attacks first
    "lead",
    "throw_in",
    "beat",
    "transfer",
    "take",
    "swap",  # the card is the one that the seat got
    "pass",  # `done`, with others still to be asked
    "discard",
    "pick_up",
    "draw",
    "out",
    "resign",
]


class Event(NamedTuple):
    kind: Kind
    seat: int
    cards: tuple[Card, ...] = ()
    size: int = 0  # how many cards moved, seen or not

    def seen_by(self, viewer: int, seats: int) -> "Event":
        """With seats numbered from the viewer, and without the cards that others drew."""
        hidden = self.kind == "draw" and self.seat != viewer
        return self._replace(seat=(self.seat - viewer) % seats, cards=() if hidden else self.cards)


def _moving(kind: Kind, seat: int, *cards: Card) -> Event:
    return Event(kind, seat, cards, len(cards))


def _card_kind(game: Game, move: Move) -> Kind:
    if game.mover == game.defender:
        return "transfer" if is_transfer(move) else "beat"
    return "lead" if game.leading or not game.attacks else "throw_in"


def _say_done(game: Game) -> list[Event]:
    seat, roles, playing = game.mover, game.roles, game.seating.playing
    pile, held, took = game.attacks + game.defences, sum(game.hands) | game.table, game.taking
    game.play(DONE)
    if game.table:
        return [Event("pass", seat)]
    cleared = _moving("pick_up", roles.defender, *pile) if took else _moving("discard", seat, *pile)
    draws = [_moving("draw", one, *listed(game.hands[one] & ~held)) for one in roles.drawers]
    gone = [Event("out", one) for one in playing if one not in game.seating.playing]
    return [cleared, *(draw for draw in draws if draw.size), *gone]


def play_with_events(game: Game, move: Move) -> list[Event]:
    if move == DONE:
        return _say_done(game)
    seat, kind, talon = game.mover, _card_kind(game, move), game.talon
    game.play(move)
    if move == TAKE:
        return [Event("take", seat)]
    return [
        _moving("swap", seat, talon[-1]) if move == SWAP else _moving(kind, seat, card_of(move))
    ]
