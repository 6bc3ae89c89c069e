"""The opponents who play by a network, and solve the ending."""

from durak.bots.endgame import endgame_move
from durak.bots.network import SURE
from durak.engine.cards import TAKE, Move
from durak.engine.view import View

from .endings import ending_of, is_open
from .evaluate import evaluate, is_classic
from .facts import facts_of
from .history import History, read_history
from .styles import Thought

ENDING_NODES = 80_000


def _ranked_moves(view: View, thought: Thought, history: History) -> list[Move]:
    if thought.searches and is_classic(view.rules):
        from .two_seats import ranked_moves  # the page fetches only the network that it needs

        return ranked_moves(view, greedy=history.seems_greedy(1))
    recalled = view if thought.remembers else view._replace(shown=(0,) * view.rules.seats)
    values = evaluate(recalled, facts_of(recalled, history.evidence))
    if TAKE in values:
        values[TAKE] -= thought.stubbornness * SURE // 1000
    return sorted(values, key=lambda move: -values[move])


def learnt_move(view: View, thought: Thought) -> Move:
    history = read_history(view if thought.remembers else view._replace(history=()))
    moves = _ranked_moves(view, thought, history)
    if is_open(view) and sum(view.counts) <= thought.counted_cards:
        # Only a table for two scores the cards left, so elsewhere a trap costs nothing.
        careful = view.rules.seats == 2 and not history.seems_greedy(1)
        return endgame_move(ending_of(view), moves, not_greedy=careful, nodes=ENDING_NODES)
    return moves[0]
