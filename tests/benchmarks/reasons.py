"""The coach's reasons: how many faults have one, of which kinds, and whether they are true."""

import argparse
import random
import sys
from collections import Counter
from contextlib import suppress

from durak.bots.solver import Solver
from durak.bots.solver_core import OutOfNodesError
from durak.bots.versions import choose
from durak.coach.assess import assess
from durak.coach.english import sentence
from durak.coach.grades import FAULTS, GRADES, verdict_on
from durak.coach.reasons import case_for
from durak.engine.cards import listed
from durak.engine.rules import CLASSIC
from durak.engine.view import determinize, view_of
from tests.benchmarks._figures import on_all_cores
from tests.coach.checker import holds
from tests.playing import any_table, shuffled_game

LEARNERS = ("mouse", "hare", "rooster", "hedgehog", "wolf")


def judged(seed):
    """Each choice of a learner against Medium. One game in four is at some other table."""
    rng, rows = random.Random(seed), []
    rules = CLASSIC if seed % 4 else any_table(rng)
    game, learner = shuffled_game(f"student {seed}", rules), LEARNERS[seed % len(LEARNERS)]
    while not game.over:
        view = view_of(game, game.mover)
        move = choose("medium" if game.mover else learner, view)
        if game.mover == 0 and len(game.legal) > 1:
            verdict, found = verdict_on(view, move), assess(view)
            hint = case_for(view, found, found.best)
            untrue = [claim for claim in (verdict.reason, hint) if claim and not holds(view, claim)]
            loss = (found.chance - assess(view, move).chances[move]) * verdict.stakes
            doubted = loss > GRADES["fine"] and not verdict.exact and verdict.grade not in FAULTS
            rows.append((view, verdict, hint, untrue, doubted))
        game.play(move)
    return rows


def long_rollout(job):
    """Whole games by `anna-1`'s network, on uniform guesses: nothing here is the coach's."""
    from durak.bots.anna1.evaluate import best_first, evaluate
    from durak.bots.anna1.history import blank_beliefs

    view, moves, count = job
    rng, beliefs, lead = random.Random(1), blank_beliefs(not_greedy=True), 0

    def result(game):
        while not game.over:
            if not game.talon and not game.table:
                with suppress(OutOfNodesError):
                    return Solver(game, 20_000).outcome(game)
            seen = view_of(game, game.mover, history=False)
            game.play(
                game.legal[0] if len(game.legal) == 1 else best_first(evaluate(seen, beliefs))[0]
            )
        return game.outcome.result(0)

    for _ in range(count):
        game = determinize(view, rng.sample(listed(view.unseen), view.unseen.bit_count()))
        lead += result(game.after(moves[0])) - result(game.after(moves[1]))
    return lead > 0


def shares(claims):
    kinds = Counter(claim.kind.split("_")[0] if claim.proofs else claim.kind for claim in claims)
    return ", ".join(f"{kind} {count / len(claims):.0%}" for kind, count in kinds.most_common())


def show(view, claim):
    names = view.rules.notation.names
    print(f"Trumps {'CDHS'[view.trump]}, talon {view.talon_count}, counts {view.counts}")
    print(f"  hand {names(listed(view.hand))}, table {names(view.attacks)} {names(view.defences)}")
    print(f"  {sentence(claim.message(view.rules.notation))}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=320)
    parser.add_argument("--verdicts", type=int, default=200, help="to put to a long rollout")
    parser.add_argument("--rollouts", type=int, default=500)
    parser.add_argument("--show", type=int, default=0, help="reasons to print with their positions")
    options = parser.parse_args()
    rows = [row for game in on_all_cores(judged, range(options.games)) for row in game]
    faults = [(view, verdict) for view, verdict, *_ in rows if verdict.grade in FAULTS]
    reasons = [verdict.reason for _, verdict in faults if verdict.reason]
    print(f"{len(rows)} positions, {len(faults)} faults, {len(reasons)} with a reason")
    print(f"Faults: {shares(reasons)}\nHints: {shares([hint for _, _, hint, *_ in rows])}")
    doubted, refused = sum(row[4] for row in rows), [c.kind for row in rows for c in row[3]]
    print(f"Graded fine, since playing on did not bear the network out: {doubted} more")
    print(f"Claims that the checker refused: {refused}")
    for view, verdict in random.Random(1).sample(faults, options.show):
        show(view, verdict.reason)
    grave = [
        (view, (verdict.best, verdict.played), options.rollouts)
        for view, verdict in faults
        if verdict.grade != "inaccuracy" and not verdict.exact and view.rules == CLASSIC
    ][: options.verdicts]
    agreed = sum(on_all_cores(long_rollout, grave))
    print(f"A long rollout agrees with {agreed} of {len(grave)}")
    sys.exit(bool(refused) or agreed < 0.95 * len(grave))
