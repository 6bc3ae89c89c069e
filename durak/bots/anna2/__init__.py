"""`anna-2`: every table, and a ladder of opponents."""

from durak.bots.ladder import opponent_of
from durak.engine.cards import SWAP, Move
from durak.engine.view import View

from .heuristic import heuristic_move
from .styles import STYLES, HeuristicStyle


def choose(level: str, view: View) -> Move:
    style = STYLES[opponent_of(level)]
    if SWAP in view.legal and view.talon_count > 1:
        return SWAP
    if isinstance(style, HeuristicStyle):
        return heuristic_move(view, style)
    from .network_play import network_move  # the page starts sooner without it

    return network_move(view, style)
