"""Search for two as the talon runs low: guess it, play it out, and solve what is left."""

from durak.bots.greedy import greedy_move
from durak.bots.network import SURE
from durak.bots.solver import Solver
from durak.bots.solver_core import OutOfNodesError
from durak.engine.cards import SWAP, Move
from durak.engine.game import Game
from durak.engine.view import View, determinize, view_of

from .beliefs import likely_talons
from .evaluate import best_first, evaluate
from .evidence import EVIDENCE_SIZE
from .history import seems_greedy

FROM_TALON = 4
CANDIDATES = 3
WINDOW = SURE * 10 // 100  # a move that the network puts further behind is not searched
GUESSES = 24
PRIOR = {2: 4, 3: 8, 4: 12}  # by talon, the guesses that the network's opinion counts for
DROPPED = 5 * SURE  # a move is given up once it is this many guesses behind
LEAF_NODES = 2_500
EVALUATION_NODES = 120  # the network takes about this many solver nodes' time over one move
SEARCH_NODES = 42_000


class _Playouts:
    def __init__(self, evidence: list[int], start: Game) -> None:
        mine, theirs = evidence[:EVIDENCE_SIZE], evidence[EVIDENCE_SIZE : 2 * EVIDENCE_SIZE]
        self._evidence = (evidence, theirs + mine + evidence[2 * EVIDENCE_SIZE :])
        self._greedy, self._solver = seems_greedy(evidence, 1), Solver(start, 0)
        self._evaluated: dict[View, dict[Move, int]] = {}
        self.nodes = SEARCH_NODES

    def _evaluate(self, game: Game) -> dict[Move, int]:
        view = view_of(game, game.mover, history=False)
        if view not in self._evaluated:
            self.nodes -= EVALUATION_NODES * len(view.legal)
            self._evaluated[view] = evaluate(view, self._evidence[game.mover])
        return self._evaluated[view]

    def value(self, game: Game) -> int:
        while game.talon and not game.over and self.nodes > -SEARCH_NODES:
            if (game.mover and self._greedy) or len(game.legal) == 1 or game.legal[-1] == SWAP:
                game.play(greedy_move(game.legal, game.trump, len(game.talon)))
            else:
                self.nodes -= 1  # a circle of transfers costs something, even from the cache
                game.play(best_first(self._evaluate(game))[0])
        self._solver.allow(LEAF_NODES)
        try:
            return (self._solver.outcome(game) + 1) * SURE // 2
        except OutOfNodesError:
            chance = max(self._evaluate(game).values())
            return SURE - chance if game.mover else chance
        finally:
            self.nodes -= LEAF_NODES - self._solver.nodes


def searched(view: View, evidence: list[int], values: dict[Move, int]) -> Move:
    """The best of the few moves that the network likes most."""
    top = max(values.values())
    moves = [move for move in best_first(values)[:CANDIDATES] if values[move] >= top - WINDOW]
    if len(moves) == 1 or not SURE // 50 < top < SURE - SURE // 50:
        return moves[0]
    totals = {move: PRIOR[view.talon_count] * values[move] for move in moves}
    talons = likely_talons(view, evidence, GUESSES)
    playouts, left = _Playouts(evidence, determinize(view, talons[0])), GUESSES
    for talon in dict.fromkeys(talons):
        game, copies = determinize(view, talon), talons.count(talon)
        for move in totals:
            totals[move] += copies * playouts.value(game.after(move))
        left -= copies
        least = max(totals.values()) - min(left * SURE, DROPPED)
        totals = {move: total for move, total in totals.items() if total >= least}
        if len(totals) == 1 or playouts.nodes <= 0:
            break
    return best_first(totals)[0]
