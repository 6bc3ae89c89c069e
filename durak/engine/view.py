"""What one seat may know, built from an allow-list."""

from collections.abc import Sequence
from typing import NamedTuple

from .cards import NO_CARD, PACK, Card, Cards, Move, listed, mask, ranks_of
from .game import Game
from .rules import Rules


class View(NamedTuple):
    hand: Cards
    hand_shown: Cards
    opponent_count: int
    opponent_shown: Cards
    trump: int
    turned: Card  # NO_CARD once it is drawn
    first_turned: Card
    talon_count: int
    attacks: tuple[Card, ...]
    defences: tuple[Card, ...]
    discards: Cards
    attacking: bool
    taking: bool
    limit: int
    history: tuple[tuple[int, Move], ...]  # 0 is this seat, 1 its opponent
    legal: tuple[Move, ...]
    rules: Rules

    @property
    def table(self) -> Cards:
        return mask(self.attacks + self.defences)

    @property
    def unseen(self) -> Cards:
        """The cards that could be in the talon or hidden in the other hand."""
        turned = 1 << self.turned if self.talon_count else 0
        return PACK & ~(self.hand | self.opponent_shown | self.table | self.discards | turned)


def view_of(game: Game, seat: int) -> View:
    mine, theirs = game.hands[seat], game.hands[1 - seat]
    return View(
        hand=mine,
        hand_shown=mine & game.shown,
        opponent_count=theirs.bit_count(),
        opponent_shown=theirs & game.shown,
        trump=game.trump,
        turned=game.talon[-1] if game.talon else NO_CARD,
        first_turned=game.first_turned,
        talon_count=len(game.talon),
        attacks=game.attacks,
        defences=game.defences,
        discards=game.discards,
        attacking=seat == game.attacker,
        taking=game.taking,
        limit=game.limit,
        history=tuple((by ^ seat, move) for by, move in game.history),
        legal=game.legal if seat == game.mover else (),
        rules=game.rules,
    )


def imagine(view: View, hidden_talon: Sequence[Card] = ()) -> Game:
    """The game in which this view is seat 0's and the talon hides these cards.

    With one card or none in the talon nothing is hidden, so this is the real position.
    """
    game = Game(range(36), rules=view.rules)
    game.hands = [view.hand, view.opponent_shown | view.unseen & ~mask(hidden_talon)]
    game.talon = (*hidden_talon, view.turned) if view.talon_count else ()
    game.trump, game.first_turned = view.trump, view.first_turned
    game.swappable = 1 << view.trump if view.rules.swap and view.talon_count else 0
    game.attacks, game.defences, game.table = view.attacks, view.defences, view.table
    game.ranks = ranks_of(game.table)
    game.discards, game.shown = view.discards, view.hand_shown | view.opponent_shown
    game.attacker, game.taking, game.limit = int(not view.attacking), view.taking, view.limit
    game.mover = game.attacker ^ (len(view.attacks) > len(view.defences) and not view.taking)
    game.history = list(view.history)
    game.bout_starts = ()
    game.legal = game.find_legal()
    return game


def any_game(view: View) -> Game:
    """One of the games that fit the view, for questions that hidden cards cannot affect."""
    return imagine(view, listed(view.unseen)[: max(0, view.talon_count - 1)])
