"""The network's opinion of each move, by what the seat could know."""

from math import log

from durak.bots.anna2.evaluate import best_first, evaluate, network_name
from durak.bots.anna2.evidence import CAREFUL, EVIDENCE_SIZE, GREEDY_RUN
from durak.bots.anna2.history import evidence_from
from durak.bots.network import SURE
from durak.engine.cards import Move
from durak.engine.rules import MOST_SEATS, Rules
from durak.engine.view import View

from .support import SUPPORT

# The network learnt against a league that errs, so against its equal its odds are too high.
OPTIMISM = 1.28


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
    """Chances of not being the durak, best first."""
    SUPPORT.check(view.rules)
    values = evaluate(view, evidence or careful_evidence(view))
    odds = {move: (values[move], OPTIMISM * (SURE - values[move])) for move in best_first(values)}
    return {move: wins / (wins + losses) for move, (wins, losses) in odds.items()}
