"""How good each move is, by what the seat could know."""

from contextlib import suppress
from typing import NamedTuple

from durak.bots.anna1.beliefs import NOT_GREEDY
from durak.bots.anna1.ending import ending_of
from durak.bots.anna1.evaluate import best_first, evaluate
from durak.bots.anna1.history import beliefs_from
from durak.bots.network import SURE
from durak.bots.solver import WIN, Solver
from durak.bots.solver_core import OutOfNodesError
from durak.bots.versions import COACH_VERSION, VERSIONS
from durak.engine.cards import Move
from durak.engine.errors import InputError
from durak.engine.rules import Rules
from durak.engine.view import View

ENDING_NODES = 40_000
# The network learnt against a league that errs, so against its equal its odds are too high.
OPTIMISM = 1.29


class Assessment(NamedTuple):
    best: Move
    chances: dict[Move, float]  # of winning, a draw counting half; holds at least `best`
    exact: bool

    @property
    def chance(self) -> float:
        return self.chances[self.best]


def check_table(rules: Rules) -> None:
    for key in rules.changes.keys() - VERSIONS[COACH_VERSION].rules:
        raise InputError("coach_table", f'the coach does not know the rule "{key}"', rule=key)


def estimates(view: View) -> dict[Move, float]:
    """The network's winning chances, best first, against an opponent who plays well."""
    beliefs = beliefs_from(view)
    beliefs[NOT_GREEDY] = 1
    values = evaluate(view, beliefs)
    odds = {move: (values[move], OPTIMISM * (SURE - values[move])) for move in best_first(values)}
    return {move: wins / (wins + losses) for move, (wins, losses) in odds.items()}


def _solved(view: View, moves: list[Move], nodes: int) -> Assessment:
    game, chances = ending_of(view), {}
    solver = Solver(game, nodes)
    for move in moves:
        outcome = solver.outcome(game.after(move))
        chances[move] = (outcome + 1) / 2
        if outcome == WIN:
            break
    return Assessment(max(chances, key=chances.__getitem__), chances, exact=True)


def assess(view: View, played: Move | None = None, nodes: int = ENDING_NODES) -> Assessment:
    """Covers the best move and `played`."""
    chances = estimates(view)
    if view.talon_count <= 1:
        with suppress(OutOfNodesError):
            return _solved(view, sorted(chances, key=lambda move: move != played), nodes)
    return Assessment(next(iter(chances)), chances, exact=False)
