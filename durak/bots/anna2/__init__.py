"""`anna-2`: every table, and a ladder of opponents."""

from durak.bots.ladder import opponent_of
from durak.engine.cards import SWAP, Move
from durak.engine.view import View

from .heuristic import heuristic_move
from .styles import STYLES, Habits


def choose(level: str, view: View) -> Move:
    style = STYLES[opponent_of(level)]
    if SWAP in view.legal and view.talon_count > 1:
        return SWAP
    if isinstance(style, Habits):
        return heuristic_move(view, style)
    from .learnt import learnt_move  # the page starts sooner without it

    return learnt_move(view, style)
