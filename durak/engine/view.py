"""What one seat may know, built from an allow-list. The viewer is always seat 0."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .cards import NO_CARD, Card, Cards, Move, listed, mask
from .game import BoutStart, Game
from .rules import Rules


class View(NamedTuple):
    rules: Rules
    hand: Cards
    counts: tuple[int, ...]
    shown: tuple[Cards, ...]  # of each hand, the cards that everyone saw arrive
    playing: tuple[int, ...]
    attacker: int
    defender: int
    mover: int
    trump: int
    turned: Card  # NO_CARD once it is drawn
    first_turned: Card
    talon_count: int
    attacks: tuple[Card, ...]
    defences: tuple[Card, ...]
    discards: Cards
    taking: bool
    limit: int
    first_bout: bool
    history: tuple[tuple[int, Move], ...]
    legal: tuple[Move, ...]  # none out of turn

    @property
    def attacking(self) -> bool:
        return self.defender != 0

    @property
    def table(self) -> Cards:
        return mask(self.attacks + self.defences)

    @property
    def unbeaten(self) -> tuple[Card, ...]:
        return self.attacks[len(self.defences) :]

    @property
    def unseen(self) -> Cards:
        """The cards that could be in the talon or hidden in another hand."""
        turned = 1 << self.turned if self.talon_count else 0
        seen = self.hand | sum(self.shown) | self.table | self.discards | turned
        return (1 << self.rules.pack) - 1 & ~seen

    def known(self, seat: int) -> Cards:
        """Another seat's cards that are certain: all of them, if nowhere else can hide one."""
        shown = self.shown[seat]
        alone = self.unseen.bit_count() == self.counts[seat] - shown.bit_count()
        return shown | self.unseen if alone else shown


def view_of(game: Game, seat: int, *, history: bool = True) -> View:
    seats, hands = len(game.hands), game.hands[seat:] + game.hands[:seat]
    moves = game.history if history else []
    return View(
        rules=game.rules,
        hand=hands[0],
        counts=tuple([hand.bit_count() for hand in hands]),
        shown=tuple([hand & game.shown for hand in hands]),
        playing=tuple(sorted([(other - seat) % seats for other in game.seating.playing])),
        attacker=(game.attacker - seat) % seats,
        defender=(game.defender - seat) % seats,
        mover=(game.mover - seat) % seats,
        trump=game.trump,
        turned=game.talon[-1] if game.talon else NO_CARD,
        first_turned=game.first_turned,
        talon_count=len(game.talon),
        attacks=game.attacks,
        defences=game.defences,
        discards=game.discards,
        taking=game.taking,
        limit=game.limit,
        first_bout=game.first_bout,
        history=tuple([((by - seat) % seats, move) for by, move in moves] if seat else moves),
        legal=game.legal if seat == game.mover else (),
    )


def determinize(
    view: View, order: Sequence[Card] = (), bout_starts: Iterable[BoutStart] = ()
) -> Game:
    """A game that fits the view, with the viewer in seat 0 and no history.

    The unseen cards fill the talon and then the other hands: those in `order`, and then the rest.
    """
    unseen = (*order, *listed(view.unseen & ~mask(order)))
    used = max(0, view.talon_count - 1)
    hands, talon = [view.hand], (*unseen[:used], view.turned) if view.talon_count else ()
    for count, shown in zip(view.counts[1:], view.shown[1:], strict=True):
        hidden = count - shown.bit_count()
        hands.append(shown | mask(unseen[used : used + hidden]))
        used += hidden
    return Game(
        hands,
        talon,
        view.trump,
        view.attacker,
        view.rules,
        attacks=view.attacks,
        defences=view.defences,
        taking=view.taking,
        mover=view.mover,
        limit=view.limit,
        first_bout=view.first_bout,
        playing=view.playing,
        shown=sum(view.shown),
        first_turned=view.first_turned,
        bout_starts=bout_starts,
    )
