"""Where the last unseen cards are, between two seats: in the talon, or in the other hand."""

from collections.abc import Sequence
from itertools import combinations
from math import prod

from durak.bots.view_random import ViewRandom
from durak.engine.cards import MOST_CARDS, Card, listed
from durak.engine.view import View

from . import facts as f
from .belief_factors import FACTORS
from .evidence import EVIDENCE_SIZE, GREEDY_RUN, OLD_SHARE, ONE
from .history import TELLING_MOVES

# A sign is a card's rank, or one of four kinds of evidence about a careful or a greedy seat. Each
# is told apart for trumps, and by the age of the other hand.
AGES, RANKS, HINTS = 3, 9, 4
SIGNS = 2 * AGES * (RANKS + 2 * HINTS)
EVEN = 64  # the factor of a sign that says nothing


def signs_of(facts: Sequence[int], card: Card) -> list[int]:
    """What sort of card it is, and which of the other seat's moves speak against its holding it."""
    at = f.EVIDENCE + EVIDENCE_SIZE
    age = facts[at + OLD_SHARE] * AGES // ONE  # how much of that hand outlasted its last draw
    first = (RANKS + 2 * HINTS) * (2 * age + (card & 3 == facts[f.TRUMP]))
    rank = max(0, (card + MOST_CARDS - facts[f.PACK] >> 2) - 4)
    hints = first + RANKS + HINTS * (facts[at + GREEDY_RUN] >= TELLING_MOVES)
    kinds = range(HINTS)
    return [first + rank, *(hints + kind for kind in kinds if facts[at + kind] >> card & 1)]


def likely_talons(view: View, evidence: list[int], count: int) -> list[tuple[Card, ...]]:
    """Hidden talons, drawn evenly through the beliefs. Each is shuffled, and so is the list."""
    facts, rng = f.facts_of(view, evidence), ViewRandom(view)
    odds = {}
    for card in listed(view.unseen):
        factors = [FACTORS[sign] for sign in signs_of(facts, card)]
        odds[card] = prod(factors) * EVEN ** (1 + HINTS - len(factors))
    talons = list(combinations(odds, view.talon_count - 1))
    weights = [prod(odds[card] for card in talon) for talon in talons]
    total, drawn = sum(weights), []
    mark = total * rng.below(1024) // 1024
    for talon, weight in zip(talons, weights, strict=True):
        mark += weight * count
        for _ in range(mark // total):
            drawn.append(tuple(sorted(talon, key=lambda _: rng.below(1024))))
        mark %= total
    return sorted(drawn, key=lambda _: rng.below(1024))
