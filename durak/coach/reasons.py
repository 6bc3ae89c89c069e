"""Choosing the reason for a move: a plain fact if there is one, or else what playing on shows."""

from durak.bots.greedy import greedy_move
from durak.engine.cards import Move, card_of
from durak.engine.view import View

from .assess import Assessment
from .claims import Claim
from .contrasts import contrast
from .facts import plain_fact, tip_against
from .playouts import Playouts
from .solutions import solution

ALTERNATIVES = 3


def why_better(playouts: Playouts, better: Move, played: Move) -> Claim | None:
    view = playouts.view
    claim = plain_fact(view, better, played) or contrast(playouts, better, played)
    return claim and claim._replace(tip=tip_against(view, better, played))


def case_for(view: View, found: Assessment, move: Move) -> Claim:
    """A good move, against the one that a beginner would make, or else against the next best."""
    if len(view.legal) == 1:
        return Claim("only_move", move, move)
    if found.exact:
        return solution(view, move, move, found.chances)
    natural = greedy_move(view.legal, view.trump, view.talon_count)
    worse = [other for other in found.chances if found.chances[other] < found.chances[move]]
    # Two cards of one rank seldom differ in a way worth saying.
    worse.sort(key=lambda other: (other != natural, card_of(other) >> 2 == card_of(move) >> 2))
    playouts = Playouts(view)
    for other in worse[:ALTERNATIVES]:
        if claim := why_better(playouts, move, other):
            return claim
    best, second, *_ = found.chances
    return Claim("close", move, second if move == best else best)
