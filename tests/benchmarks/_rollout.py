"""A far longer rollout than the coach's, with guesses and a loop of its own.

The released network plays both seats as against a careful player, with every move weighed, and
Hard's own code guesses the hidden cards. An ending is proved with more nodes than the coach has, or
else played on and tried again.
"""

import random
from functools import cache

from durak.bots.anna2.beliefs import likely_talons
from durak.bots.anna2.evaluate import best_first, evaluate
from durak.bots.anna2.evidence import CAREFUL, EVIDENCE_SIZE, GREEDY_RUN
from durak.bots.anna2.history import evidence_from
from durak.coach.prover import Prover
from durak.engine.cards import SWAP, listed
from durak.engine.view import determinize, view_of

NODES, MOST_CARDS = 12_000, 20  # a larger ending is tried only once
LISTED_TALON = 6  # up to which hidden cards are guessed by Hard's beliefs, and not evenly


def long_rollout(view, move, count):
    """Seat 0's mean score in so many whole games, played on after this move. For two seats."""
    evidence, size, prover = evidence_from(view), EVIDENCE_SIZE, Prover(view.rules, view.trump)
    own = [CAREFUL if at % size == GREEDY_RUN else one for at, one in enumerate(evidence)]
    sides = own, own[size : 2 * size] + own[:size] + own[2 * size :]
    choice = cache(lambda seen, seat: best_first(evaluate(seen, sides[seat]))[0])

    @cache
    def score(talon):
        game, is_first_try = determinize(view, talon).after(move), True
        while not game.over:
            is_smaller = not game.table and sum(game.hands).bit_count() <= MOST_CARDS
            if len(game.talon) <= 1 and (is_first_try or is_smaller):
                outcome = prover.outcome(game, NODES if is_first_try else NODES // 4)
                if outcome is not None:
                    return (outcome + 1) / 2
                is_first_try = False
            if len(game.legal) == 1 or game.legal[-1] == SWAP:
                game.play(game.legal[-1])
            else:
                game.play(choice(view_of(game, game.mover, history=False), game.mover))
        return (game.outcome.result(0) + 1) / 2

    rng, unseen = random.Random(1), listed(view.unseen)
    if view.talon_count <= LISTED_TALON:
        talons = likely_talons(view, evidence, count)
    else:
        talons = [tuple(rng.sample(unseen, len(unseen))) for _ in range(count)]
    return sum(map(score, talons)) / len(talons)
