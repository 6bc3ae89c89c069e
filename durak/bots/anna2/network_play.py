"""The opponents who play by a network, and solve the ending."""

from durak.bots.network import SURE
from durak.bots.solver_play import solver_move
from durak.engine.cards import TAKE, Move
from durak.engine.view import View

from .evaluate import best_first, evaluate
from .history import SURE_MOVES, evidence_from, seems_greedy
from .open_hands import as_game_for_two, is_open
from .search import FROM_TALON, searched
from .styles import NetworkStyle

ENDING_NODES = 80_000


def network_move(view: View, style: NetworkStyle) -> Move:
    blank = view._replace(shown=(0,) * view.rules.seats, history=())
    recalled = view if style.remembers else blank
    evidence = evidence_from(recalled)
    values = evaluate(recalled, evidence)
    if TAKE in values:
        values[TAKE] -= style.take_penalty * SURE // 1000
    moves, for_two = best_first(values), view.rules.seats == 2
    if is_open(view) and sum(view.counts) <= style.solved_cards:
        # Only a table for two scores the cards left, so elsewhere a trap costs nothing.
        careful = for_two and not seems_greedy(evidence, 1, SURE_MOVES)
        return solver_move(as_game_for_two(view), moves, not_greedy=careful, nodes=ENDING_NODES)
    if style.searches and for_two and 1 < view.talon_count <= FROM_TALON:
        return searched(view, evidence, values)
    return moves[0]
