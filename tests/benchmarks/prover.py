"""The coach's prover against the solver, on the endings that playouts of late positions reach."""

import argparse
import random
import time
from statistics import fmean
from typing import NamedTuple

from durak.bots.solver import Solver
from durak.bots.solver_core import OutOfNodesError
from durak.bots.versions import choose
from durak.coach.estimates import estimates
from durak.coach.prover import Prover
from durak.engine.cards import SWAP
from durak.engine.view import view_of
from tests.playing import redealt, shuffled_game

SOLVER_NODES = (2_500, 40_000)  # for the end of a playout, and for a verdict
PROVER_NODES = (500, 2_000, 10_000, 50_000)


class Try(NamedTuple):
    outcome: int | None
    nodes: int
    seconds: float


def by_network(game):
    if len(game.legal) == 1 or game.legal[-1] == SWAP:
        return game.legal[-1]
    return next(iter(estimates(view_of(game, game.mover, history=False))))


def by_weaker_levels(game):
    return choose(("hare", "wolf")[game.mover], view_of(game, game.mover))


def family(seed, guesses):
    """A position with at most six cards in the talon, and the different endings of its playouts."""
    start, rng, endings = shuffled_game(f"prover {seed}"), random.Random(seed), {}
    while len(start.talon) > 4 + seed % 3:
        start.play(by_network(start) if seed % 4 else by_weaker_levels(start))
    for _ in range(guesses if len(start.talon) > 1 else 0):
        game = redealt(start, start.mover, rng)
        while len(game.talon) > 1:
            game.play(by_network(game))
        if not game.over:
            endings[game.bout_start()] = game
    return start, list(endings.values())


def solver_for(start):
    solver = Solver(start, 0)

    def solve(game, nodes):
        solver.allow(nodes)
        try:
            return solver.outcome(game), nodes - solver.nodes
        except OutOfNodesError:
            return None, nodes

    return solve


def prover_for(start):
    prover = Prover(start.rules, start.trump)

    def prove(game, nodes):
        before = prover.spent
        return prover.outcome(game, nodes), prover.spent - before

    return prove


def tries(families, kept, *contestants):
    """Each is a maker and its nodes. They take turns, so that a busy machine slows all alike."""
    results = [[] for _ in contestants]
    for start, endings in families:
        for found, (maker, nodes) in zip(results, contestants, strict=True):
            shared = maker(start)
            for game in endings:
                began = time.process_time()
                answer = (shared if kept else maker(game))(game, nodes)
                found.append(Try(*answer, time.process_time() - began))
    return results


def seconds(found):
    return sum(one.seconds for one in found)


def per_node(found):
    return seconds(found) / sum(one.nodes for one in found)


def share(found):
    return fmean(one.outcome is not None for one in found)


def compare(families, kept):
    old, new = tries(families, kept, (solver_for, 2_000), (prover_for, 2_000))
    print(f"  a node takes {1e6 * per_node(old):.2f} µs, and {1e6 * per_node(new):.2f} µs")
    scale = per_node(old) / per_node(new)
    for nodes in SOLVER_NODES:
        old, new = tries(families, kept, (solver_for, nodes), (prover_for, round(scale * nodes)))
        both = [(a, b) for a, b in zip(old, new, strict=True) if None not in (a.outcome, b.outcome)]
        assert all(a.outcome == b.outcome for a, b in both)
        rate = share(new) / seconds(new) / (share(old) / seconds(old))
        before, after = map(seconds, zip(*both, strict=True))
        print(
            f"  {nodes} nodes and {scale * nodes:.0f}: proved {share(old):.1%} and"
            f" {share(new):.1%}; {rate:.2f} times as many a second;"
            f" the {len(both)} that both proved, {before / after:.2f} times as fast"
        )


def budgets(families, kept):
    for nodes in PROVER_NODES:
        (found,) = tries(families, kept, (prover_for, nodes))
        spent = fmean(one.nodes for one in found)
        print(f"  the prover with {nodes} nodes: proved {share(found):.1%}, mean spent {spent:.0f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=80)
    parser.add_argument("--guesses", type=int, default=12)
    options = parser.parse_args()
    families = [family(seed, options.guesses) for seed in range(options.positions)]
    print(f"{sum(len(endings) for _, endings in families)} endings; the solver, then the prover")
    for kept in (False, True):
        print("Tables kept for a position's endings:" if kept else "New tables for each ending:")
        compare(families, kept)
        budgets(families, kept)
