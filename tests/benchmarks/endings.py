"""How often Hard finds the one best move of an ending, when that is not the cheapest card."""

import argparse
import resource
import sys

from durak.bots.solver import Solver
from durak.bots.solver_core import OutOfNodesError
from durak.bots.versions import choose
from durak.engine.view import view_of
from tests.benchmarks._figures import on_all_cores
from tests.playing import greedily, shuffled_game

ORACLE_NODES = 1_000_000  # ten times Hard's own


def trials(seed):
    """From one game of Medium against itself: True or False for each, or None if unsolved."""
    game, found = shuffled_game(f"endings {seed}"), []
    while not game.over:
        if not game.talon and len(game.legal) > 1:
            solver, sign = Solver(game, ORACLE_NODES), -1 if game.mover else 1
            try:
                results = {move: sign * solver.outcome(game.after(move)) for move in game.legal}
            except OutOfNodesError:
                found.append(None)
            else:
                best = [move for move in results if results[move] == max(results.values())]
                if len(best) == 1 and best[0] != greedily(game):
                    found.append(choose("hard", view_of(game, game.mover)) == best[0])
        game.play(choose("medium", view_of(game, game.mover)))
    return found


def peak_megabytes(seed):
    game = shuffled_game(f"memory {seed}")
    while not game.over:
        game.play(choose("hard", view_of(game, 0)) if game.mover == 0 else greedily(game))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    found = [one for game in on_all_cores(trials, range(parser.parse_args().games)) for one in game]
    hits, total = found.count(True), len(found) - found.count(None)
    print(f"Found {hits} of {total} ({hits / total:.1%}); {found.count(None)} positions unsolved")
    print(f"Peak memory playing Hard: {max(on_all_cores(peak_megabytes, range(60))):.0f} MB")
