"""The position that this version hands to the solver."""

from durak.engine.game import Game
from durak.engine.retrace import replayed
from durak.engine.view import View, determinize


def solver_position(view: View) -> Game:
    """The true position behind a view with at most one card in the talon. The viewer is seat 0."""
    past = replayed(view) if view.rules.transfer else None
    # As released, this version takes any bout before the first discard for the first.
    start = view._replace(first_bout=not view.discards)
    return determinize(start, bout_starts=past.bout_starts if past else ())
