"""Guessing where the unseen cards lie. The same view always gets the same guesses."""

from math import prod

from durak.bots.anna2.belief_factors import FACTORS
from durak.bots.anna2.beliefs import EVEN, signs_of
from durak.bots.anna2.facts import facts_of
from durak.bots.greedy import cost_of
from durak.bots.view_random import ViewRandom
from durak.engine.cards import Card, listed
from durak.engine.view import View

_WHOLE = 1 << 16
# Irrational shares of it. Their multiples spread evenly, so few guesses cover good and bad cards.
_STRIDES = (40503, 27146, 47976, 15471, 42320)


def unplaced(view: View) -> int:
    """How many unseen cards must be among the discards, in a position that is half remembered."""
    hidden = sum(view.counts[1:]) - sum(view.shown[1:]).bit_count()
    return view.unseen.bit_count() - hidden - max(0, view.talon_count - 1)


class Guesses:
    def __init__(self, view: View, evidence: list[int]) -> None:
        self._rng, self._made = ViewRandom(view), 0
        self._starts = [self._rng.below(_WHOLE) for _ in _STRIDES]
        cards = sorted(listed(view.unseen), key=lambda card: cost_of(card, view.trump))
        self._odds = dict.fromkeys(cards, 1.0)  # of being in the talon
        self._spread = 0  # the cards of the talon that are chosen by those odds
        if (
            view.rules.seats == 2
            and not unplaced(view)
            and 1 < view.talon_count <= 1 + len(_STRIDES)
        ):
            facts, self._spread = facts_of(view, evidence), view.talon_count - 1
            for card in cards:
                self._odds[card] = prod(FACTORS[sign] / EVEN for sign in signs_of(facts, card))

    def _shuffled(self, cards: list[Card]) -> list[Card]:
        return sorted(cards, key=lambda _: self._rng.below(1 << 30))

    def next(self) -> tuple[Card, ...]:
        """An order for `determinize`."""
        self._made += 1
        weights = {card: 1 + int(1024 * odds) for card, odds in self._odds.items()}
        if not self._spread:
            return tuple(self._shuffled(list(weights)))
        talon = []
        for start, stride in list(zip(self._starts, _STRIDES, strict=True))[: self._spread]:
            mark = sum(weights.values()) * ((start + stride * self._made) % _WHOLE) // _WHOLE
            for card, weight in weights.items():
                if (mark := mark - weight) < 0:
                    talon.append(card)
                    break
            del weights[talon[-1]]
        return tuple(self._shuffled(talon))
