"""Hard: the network, a search as the talon runs low, and the solver at the end."""

from durak.engine.cards import SWAP, Move
from durak.engine.view import View

from . import lookahead
from .finish import finishing_move
from .judge import best_first, judge
from .reading import read
from .solver import ending_of


def hard_move(view: View, *, search: bool = True) -> Move:
    if view.talon_count > 1 and SWAP in view.legal:
        return SWAP
    reading = read(view)
    values = judge(view, reading.tally)
    if view.talon_count <= 1:
        return finishing_move(ending_of(view, reading), best_first(values), crafty=reading.crafty)
    if search and view.talon_count <= lookahead.FROM_TALON:
        values = lookahead.refine(view, reading.tally, values)
    return best_first(values)[0]
