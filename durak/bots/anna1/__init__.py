"""The one door to the computer: a level and a view in, a move out."""

from durak.engine.cards import Move
from durak.engine.view import View

from .heuristic import EASY, MEDIUM, heuristic_move

# Any change to a level's moves needs a new name; tests/ai/test_signature.py ties the two together.
VERSION = "anna-1"


def choose(level: str, view: View) -> Move:
    if len(view.legal) == 1:
        return view.legal[0]
    if level == "hard":
        from .hard import hard_move  # the page starts sooner without it

        return hard_move(view)
    return heuristic_move(view, EASY if level == "easy" else MEDIUM)
