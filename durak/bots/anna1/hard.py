"""Hard: the network, a search as the talon runs low, and the solver at the end."""

from durak.engine.cards import SWAP, Move
from durak.engine.view import View

from . import lookahead
from .endgame import endgame_move
from .evaluate import best_first, evaluate
from .history import read
from .solver import ending_of


def hard_move(view: View, *, search: bool = True) -> Move:
    if view.talon_count > 1 and SWAP in view.legal:
        return SWAP
    reading = read(view)
    values = evaluate(view, reading.beliefs)
    if view.talon_count <= 1:
        return endgame_move(ending_of(view, reading), best_first(values), not_greedy=reading.not_greedy)
    if search and view.talon_count <= lookahead.FROM_TALON:
        values = lookahead.refine(view, reading.beliefs, values)
    return best_first(values)[0]
