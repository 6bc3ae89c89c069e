"""`anna-1`, for two seats and 36 cards. It is frozen: tests/released holds it to every move."""

from durak.engine.cards import Move
from durak.engine.view import View

from .heuristic import EASY, MEDIUM, heuristic_move


def choose(level: str, view: View) -> Move:
    if level == "hard":
        from .hard import hard_move  # the page starts sooner without it

        return hard_move(view)
    return heuristic_move(view, EASY if level == "easy" else MEDIUM)
