"""Where no plain fact separates two moves: what turns out differently when both are played on."""

from collections.abc import Callable
from typing import NamedTuple

from durak.bots.anna2.open_hands import is_open
from durak.engine.cards import SUIT_CARDS, TAKE, Move, listed
from durak.engine.view import View

from .claims import Claim, Proof
from .facts import is_strong
from .playouts import Playout, Playouts, mean_and_error, runs_to_the_ending

# So many guesses, and how notable a difference must be in them.
STEPS = [(10, 1.45), (20, 0.9), (40, 0.6)]
LEAST_ERRORS = 1.5  # standard errors, below which a difference may be only the guesses' noise


class Measure(NamedTuple):
    of: Callable[[View, Playout], int]
    notable: float  # a difference in the mean, positive if more is better
    counted: bool = False  # given as so many of the guesses, not as a mean


def _takes(view: View, playout: Playout, *, ours: bool) -> bool:
    moves = playout.game.history
    return any(
        move == TAKE and (seat == 0 if ours else view.rules.side(seat) != 0) for seat, move in moves
    )


def _theirs(view: View, playout: Playout) -> int:
    return sum(hand for seat, hand in enumerate(playout.game.hands) if view.rules.side(seat))


def _weak(view: View, playout: Playout) -> int:
    return sum(not is_strong(view, card) for card in listed(playout.game.hands[0]))


def _high(view: View, playout: Playout) -> int:
    plain = playout.game.hands[0] & ~SUIT_CARDS[view.trump]
    return sum(is_strong(view, card) for card in listed(plain))


MEASURES = {
    "they_take": Measure(lambda view, one: _takes(view, one, ours=False), 0.2, counted=True),
    "you_take": Measure(lambda view, one: _takes(view, one, ours=True), -0.2, counted=True),
    "your_trumps": Measure(
        lambda view, one: (one.game.hands[0] & SUIT_CARDS[view.trump]).bit_count(), 0.25
    ),
    "their_trumps": Measure(
        lambda view, one: (_theirs(view, one) & SUIT_CARDS[view.trump]).bit_count(), -0.25
    ),
    "your_cards": Measure(lambda _, one: one.game.hands[0].bit_count(), -1),
    "their_cards": Measure(lambda view, one: _theirs(view, one).bit_count(), 1),
    "weak_cards": Measure(_weak, -0.7),
    "high_cards": Measure(_high, 0.7),
}
WINS = Measure(lambda _, one: one.chance == 1, 0.15, counted=True)


def _strongest(playouts: Playouts, better: Move, played: Move, count: int) -> tuple[float, Claim]:
    view, sides = playouts.view, [playouts.after(move, count) for move in (better, played)]
    proofs = tuple(
        Proof(order, first.line, second.line)
        for order, first, second in zip(playouts.orders(count), *sides, strict=True)
    )
    solved = all(one.solved for side in sides for one in side)
    horizon, found = "open" if count == 1 else "ending" if runs_to_the_ending(view) else "soon", []
    for name, measure in (MEASURES | {"wins": WINS} if solved else MEASURES).items():
        if name == "you_take" and TAKE in (better, played):
            continue  # that taking leads to a take explains nothing
        first, second = ([measure.of(view, one) for one in side] for side in sides)
        a, b = sum(first), sum(second)
        gap, error = mean_and_error([x - y for x, y in zip(first, second, strict=True)])
        size = gap / measure.notable if abs(gap) >= LEAST_ERRORS * error else 0
        shown = (
            (a, b) if measure.counted or count == 1 else (round(a / count, 1), round(b / count, 1))
        )
        numbers = {"a": shown[0], "b": shown[1], "of": count}
        claim = Claim(f"{horizon}_{name}", better, played, numbers=numbers, proofs=proofs)
        found.append((size, claim))
    return max(found, key=lambda pair: pair[0])


def contrast(playouts: Playouts, better: Move, played: Move) -> Claim | None:
    """The clearest difference in favour of the better move."""
    for count, enough in [(1, 1.0)] if is_open(playouts.view) else STEPS:
        size, claim = _strongest(playouts, better, played, count)
        if size >= enough:
            return claim
    return None
