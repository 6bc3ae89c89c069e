"""How near a review's chance comes to a far longer rollout, with 2 to 6 cards in the talon."""

import argparse
import random
import sys
from statistics import fmean

from durak.bots.versions import choose
from durak.coach.analysis import analyse
from durak.coach.grades import verdict_on
from durak.engine.view import view_of
from tests.benchmarks._figures import on_all_cores
from tests.benchmarks._rollout import long_rollout
from tests.playing import shuffled_game

NEAR, TARGET = 0.1, 0.9


def position(seed):
    """One late choice of a learner, and the move that it made."""
    rng, found = random.Random(seed), []
    game = shuffled_game(f"chances {seed}")
    levels = rng.choice(("hare", "hedgehog", "wolf", "bear")), rng.choice(("wolf", "bear"))
    while len(game.talon) > 1:
        view = view_of(game, game.mover)
        move = choose(levels[game.mover], view)
        if game.mover == 0 and len(game.legal) > 1 and len(game.talon) <= 6:
            found.append((view, move))
        game.play(move)
    return rng.choice(found) if found else position(f"{seed}+")


def errors(job):
    """The network's and the review's, and the review's margin."""
    (view, move), rollouts = position(job[0]), job[1]
    truth = long_rollout(view, move, rollouts)
    quick, full = (verdict_on(view, move, one).played for one in (analyse(view, 0), analyse(view)))
    return abs(quick.chance - truth), abs(full.chance - truth), full.margin


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=300)
    parser.add_argument("--rollouts", type=int, default=300)
    parser.add_argument("--first", type=int, default=1000, help="the coach was tuned on 0 to 699")
    options = parser.parse_args()
    seeds = range(options.first, options.first + options.positions)
    rows = on_all_cores(errors, [(seed, options.rollouts) for seed in seeds])
    network, review = (sum(row[at] <= NEAR for row in rows) for at in (0, 1))
    print(f"Within 10 points, of {len(rows)}: the network {network}, a review {review}")
    covered = sum(error <= margin for _, error, margin in rows)
    print(f"Within the review's margin, of {100 * fmean(r[2] for r in rows):.0f} points: {covered}")
    sys.exit(review < TARGET * len(rows))
