"""The networks' opinion of each legal move."""

from functools import cache
from importlib import import_module

from durak.bots.network import Network, network_beside
from durak.engine.cards import SWAP, Move
from durak.engine.rules import Rules
from durak.engine.view import View, determinize, view_of

from .facts import facts_of
from .features import describe_after
from .inputs import ROW_SIZE


@cache
def _network(name: str) -> Network:
    # Each is a package of its own, so that the page fetches only the one that a game needs.
    spec = import_module(f"durak.bots.anna2.{name}").__spec__
    assert spec
    return network_beside(spec, "weights.bin")


def network_name(rules: Rules) -> str:
    return "classic" if (rules.seats, rules.pack, rules.several) == (2, 36, False) else "tables"


def evaluate(view: View, evidence: list[int]) -> dict[Move, int]:
    """The chance of not being the durak after each legal move."""
    network, facts = _network(network_name(view.rules)), facts_of(view, evidence)
    row, values = [0] * ROW_SIZE, {}
    for move in view.legal:
        if move == SWAP:
            swapped = view_of(determinize(view).after(SWAP), 0, history=False)
            values[move] = max(evaluate(swapped, evidence).values())
        else:
            describe_after(row, facts, move)
            values[move] = network.chance(row)
    return values


def best_first(values: dict[Move, int]) -> list[Move]:
    return sorted(values, key=lambda move: -values[move])
