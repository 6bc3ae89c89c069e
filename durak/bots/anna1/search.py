"""Search as the talon runs low: guess the hidden cards, play the talon out, solve what is left."""

from itertools import combinations

from durak.bots.greedy import greedy_move
from durak.bots.network import SURE
from durak.bots.solver import Solver
from durak.bots.solver_core import OutOfNodesError
from durak.bots.view_random import ViewRandom
from durak.engine.cards import DONE, SWAP, Card, Move, listed
from durak.engine.game import Game
from durak.engine.view import View, determinize, view_of

from .beliefs import CERTAIN, NOT_GREEDY
from .evaluate import best_first, evaluate, holding_chances
from .history import blank_beliefs

FROM_TALON = 4
CANDIDATES = 3
WINDOW = SURE * 12 // 100  # a move that the network puts further behind is not searched
WORLDS = 12
PRIOR_WORLDS = 4  # the network's own opinion counts as this many worlds
LEAF_NODES = 2_500
EVALUATION_NODES = 80  # the network takes about this many solver nodes' time over one move
SEARCH_NODES = 70_000


def _worlds(view: View, beliefs: list[int]) -> list[tuple[Card, ...]]:
    """Hidden talons, drawn evenly through the beliefs. Each is shuffled, and so is the list."""
    chances, rng = holding_chances(view, beliefs), ViewRandom(view)
    odds = [1 + 64 * (CERTAIN - chance) // (chance + 1) for chance in chances]
    talons, weights = list(combinations(listed(view.unseen), view.talon_count - 1)), []
    for talon in talons:
        weight = 1
        for card in talon:
            weight *= odds[card]
        weights.append(weight)
    total, worlds = sum(weights), []
    mark = total * rng.below(1024) // 1024
    for talon, weight in zip(talons, weights, strict=True):
        mark += weight * WORLDS
        for _ in range(mark // total):
            worlds.append(tuple(sorted(talon, key=lambda _: rng.below(1024))))
        mark %= total
    return sorted(worlds, key=lambda _: rng.below(1024))


class _Playouts:
    def __init__(self, beliefs: list[int]) -> None:
        self._beliefs = (beliefs, blank_beliefs(not_greedy=True))
        self._evaluated: dict[View, dict[Move, int]] = {}
        self.nodes = SEARCH_NODES

    def _evaluate(self, game: Game) -> dict[Move, int]:
        view = view_of(game, game.mover, history=False)._replace(first_bout=False)
        if view not in self._evaluated:
            self.nodes -= EVALUATION_NODES * len(view.legal)
            self._evaluated[view] = evaluate(view, self._beliefs[game.mover])
        return self._evaluated[view]

    def value(self, game: Game, solver: Solver) -> int:
        while game.talon and not game.over:
            greedy = game.mover and not self._beliefs[0][NOT_GREEDY]
            if greedy or len(game.legal) == 1 or game.legal[-1] == SWAP:
                game.play(greedy_move(game.legal, game.trump, len(game.talon)))
            else:
                game.play(best_first(self._evaluate(game))[0])
        solver.allow(LEAF_NODES)
        try:
            return (solver.outcome(game) + 1) * SURE // 2
        except OutOfNodesError:
            chance = max(self._evaluate(game).values())
            return SURE - chance if game.mover else chance
        finally:
            self.nodes -= LEAF_NODES - solver.nodes


def refine(view: View, beliefs: list[int], values: dict[Move, int]) -> dict[Move, int]:
    """Better values for the few moves that the network likes best."""
    top = max(values.values())
    moves = [move for move in best_first(values)[:CANDIDATES] if values[move] >= top - WINDOW]
    if len(moves) == 1 or not SURE // 50 < top < SURE - SURE // 50:
        return {moves[0]: top}
    totals = {move: PRIOR_WORLDS * values[move] for move in moves}
    playouts, count, worlds = _Playouts(beliefs), PRIOR_WORLDS, _worlds(view, beliefs)
    # As released, this version may take a bout before the first discard for the first.
    after_done = any(move == DONE for _, move in view.history[-1:])
    start = view._replace(first_bout=not (view.discards or after_done))
    solver = Solver(determinize(start, worlds[0]), 0)
    for talon in dict.fromkeys(worlds):
        if playouts.nodes <= 0:
            break
        game, copies = determinize(start, talon), worlds.count(talon)
        count += copies
        for move in moves:
            totals[move] += copies * playouts.value(game.after(move), solver)
    return {move: total // count for move, total in totals.items()}
