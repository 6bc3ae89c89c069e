"""Hard: the network, a search as the talon runs low, and the solver at the end."""

from durak.bots.anna1.solver_position import solver_position
from durak.bots.solver_play import solver_move
from durak.engine.cards import SWAP, Move
from durak.engine.view import View

from .beliefs import NOT_GREEDY
from .evaluate import best_first, evaluate
from .history import beliefs_from
from .search import FROM_TALON, refine


def hard_move(view: View, *, search: bool = True) -> Move:
    if view.talon_count > 1 and SWAP in view.legal:
        return SWAP
    beliefs = beliefs_from(view)
    values = evaluate(view, beliefs)
    if view.talon_count <= 1:
        not_greedy = bool(beliefs[NOT_GREEDY])
        return solver_move(solver_position(view), best_first(values), not_greedy=not_greedy)
    if search and view.talon_count <= FROM_TALON:
        values = refine(view, beliefs, values)
    return best_first(values)[0]
