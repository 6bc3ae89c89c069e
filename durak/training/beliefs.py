"""Learns the search's beliefs from self-play: which unseen cards turn out to be in the talon."""

import textwrap

import numpy as np

from durak.bots.anna2 import facts as f
from durak.bots.anna2.beliefs import EVEN, SIGNS, signs_of
from durak.bots.anna2.search import FROM_TALON
from durak.engine.cards import listed

from . import rules as r
from .compiled import Array
from .selfplay import Actor

MOST_UNSEEN = 5 + FROM_TALON


def late_positions(actor: Actor, weights: Array, count: int) -> tuple[Array, Array]:
    """Each unseen card's signs, and its share of the hidden talon, which is -1 for no card."""
    signs = np.zeros((count, MOST_UNSEEN, SIGNS), np.float32)
    shares, facts, found = np.full((count, MOST_UNSEEN), -1.0), np.zeros(f.FACTS_SIZE, int), 0
    for seed in range(count):
        actor.play(weights, 0.0, seed)
        for state in actor.batch.states:
            if 1 < state[f.TALON] <= FROM_TALON and state[r.MOVER] == 0 and found < count:
                r.fill_facts(facts, state)
                talon = state[r.TALON_CARDS + 1 : r.TALON_CARDS + state[f.TALON]]
                for place, card in enumerate(listed(int(facts[f.UNSEEN]))):
                    signs[found, place, signs_of(facts.tolist(), card)] = 1
                    shares[found, place] = (card in talon) / len(talon)
                found += 1
        if found == count:
            break
    return signs, shares


def chances_of(signs: Array, shares: Array, logs: Array) -> Array:
    odds = np.exp(signs @ logs) * (shares >= 0)
    return odds / odds.sum(1, keepdims=True)


def fit(signs: Array, shares: Array) -> list[int]:
    """A factor for each sign, by a softmax over the unseen cards."""
    logs, uses = np.zeros(SIGNS, np.float32), signs.sum((0, 1)) + 50
    for _ in range(1200):
        errors = (np.maximum(shares, 0) - chances_of(signs, shares, logs)).astype(np.float32)
        logs += 2 * (np.tensordot(errors, signs, 2) - logs) / uses
    return [max(1, round(EVEN * float(np.exp(log)))) for log in logs]


def learn_beliefs(actor: Actor, weights: Array, positions: int) -> str:
    """As the text of `belief_factors.py`."""
    factors = fit(*late_positions(actor, weights, positions))
    note = "By how much each sign multiplies a card's odds of being in the talon, from training."
    rows = textwrap.indent(textwrap.fill(", ".join(map(str, factors)) + ",", 92), "    ")
    return f'"""{note}"""\n\nFACTORS = (\n{rows}\n)  # fmt: skip\n'
