"""How good each move is, by what the seat could know."""

from contextlib import suppress
from math import log
from typing import NamedTuple

from durak.bots.anna2.evaluate import best_first, evaluate, network_name
from durak.bots.anna2.evidence import CAREFUL, EVIDENCE_SIZE, GREEDY_RUN
from durak.bots.anna2.history import evidence_from
from durak.bots.anna2.open_hands import as_game_for_two, is_open
from durak.bots.network import SURE
from durak.bots.solver import DRAW, WIN, Solver
from durak.engine.cards import Move
from durak.engine.rules import MOST_SEATS, Rules
from durak.engine.view import View

from .support import SUPPORT, UNSOLVED

ENDING_NODES = 40_000
# The network learnt against a league that errs, so against its equal its odds are too high.
OPTIMISM = 1.28


class Assessment(NamedTuple):
    best: Move
    chances: dict[Move, float]  # of not being the durak, best first; holds at least `best`
    exact: bool

    @property
    def chance(self) -> float:
        return self.chances[self.best]


def log_odds(chance: float) -> float:
    return log((chance + 1e-3) / (1.001 - chance))


def is_unsure(rules: Rules) -> bool:
    """The network for other tables is smaller, and has more to guess."""
    return network_name(rules) != "classic"


def careful_evidence(view: View) -> list[int]:
    """The coach supposes that everyone plays well."""
    evidence = evidence_from(view)
    evidence[GREEDY_RUN::EVIDENCE_SIZE] = [CAREFUL] * MOST_SEATS
    return evidence


def estimates(view: View, evidence: list[int] | None = None) -> dict[Move, float]:
    """The network's chances, best first."""
    SUPPORT.check(view.rules)
    values = evaluate(view, evidence or careful_evidence(view))
    odds = {move: (values[move], OPTIMISM * (SURE - values[move])) for move in best_first(values)}
    return {move: wins / (wins + losses) for move, (wins, losses) in odds.items()}


def _solved(view: View, moves: list[Move], nodes: int) -> Assessment:
    game, chances = as_game_for_two(view), {}
    solver = Solver(game, nodes)
    for move in moves:
        outcome = solver.outcome(game.after(move))
        chances[move] = 0.5 if outcome == DRAW else float(outcome == WIN)
        if outcome == WIN:
            break
    return Assessment(max(chances, key=chances.__getitem__), chances, exact=True)


def assess(view: View, played: Move | None = None, nodes: int = ENDING_NODES) -> Assessment:
    """Covers the best move and `played`."""
    chances = estimates(view)
    if is_open(view):
        with suppress(*UNSOLVED):
            return _solved(view, sorted(chances, key=lambda move: move != played), nodes)
    return Assessment(next(iter(chances)), chances, exact=False)
