"""Guessing where the unseen cards lie. The same view always gets the same guesses."""

from collections.abc import Sequence
from itertools import accumulate
from math import prod

from durak.bots.anna2.belief_factors import FACTORS
from durak.bots.anna2.beliefs import EVEN, signs_of
from durak.bots.anna2.facts import facts_of
from durak.bots.anna2.history import evidence_from
from durak.bots.greedy import cost_of
from durak.bots.view_random import ViewRandom
from durak.engine.cards import Card, listed
from durak.engine.view import View

_WHOLE = 1 << 16
# The fractions of the square roots of 2, 3, 5, 7 and 11. Their multiples spread evenly, and
# independently of each other, so that few guesses cover good and bad cards.
_STRIDES = (27145, 47975, 15471, 42319, 20751)


def unplaced(view: View) -> int:
    """How many unseen cards must be among the discards, in a position that is half remembered."""
    hidden = sum(view.counts[1:]) - sum(view.shown[1:]).bit_count()
    return view.unseen.bit_count() - hidden - max(0, view.talon_count - 1)


class Guesses:
    def __init__(self, view: View) -> None:
        self._rng, self._made = ViewRandom(view), 0
        self._starts = [self._rng.below(_WHOLE) for _ in _STRIDES]
        self._cards = tuple(sorted(listed(view.unseen), key=lambda card: cost_of(card, view.trump)))
        self._odds: dict[Card, int] = {}  # of being in the talon, by how the other seat has played
        self._size = 0  # the cards of the talon that are chosen by those odds
        self._weights: dict[tuple[tuple[Card, ...], int], int] = {}
        if view.rules.seats == 2 and view.talon_count > 1 and not unplaced(view):
            facts, self._size = facts_of(view, evidence_from(view)), view.talon_count - 1
            for card in self._cards:
                odds = prod(FACTORS[sign] / EVEN for sign in signs_of(facts, card))
                self._odds[card] = 1 + int(1024 * odds)

    def _weight(self, cards: tuple[Card, ...], size: int) -> int:
        """Of all the talons of this size that these cards can make."""
        if not size or not cards:
            return int(not size)
        if (cards, size) not in self._weights:
            with_first = self._odds[cards[0]] * self._weight(cards[1:], size - 1)
            self._weights[cards, size] = with_first + self._weight(cards[1:], size)
        return self._weights[cards, size]

    def _shuffled(self, cards: Sequence[Card]) -> tuple[Card, ...]:
        return tuple(sorted(cards, key=lambda _: self._rng.below(1 << 30)))

    def _large_talon(self) -> tuple[Card, ...]:
        """Pareto sampling, which comes close to the odds without weighing every talon."""

        def key(card: Card) -> int:
            share = self._rng.below(_WHOLE)
            return self._odds[card] * share // (_WHOLE - share)

        return self._shuffled(sorted(self._cards, key=key)[-self._size :])

    def next(self) -> tuple[Card, ...]:
        """An order for `determinize`."""
        self._made += 1
        if not self._size:
            return self._shuffled(self._cards)
        if self._size > len(_STRIDES):
            return self._large_talon()
        talon, cards = [], self._cards
        for place in range(self._size):
            size = self._size - place
            rests = [cards[:at] + cards[at + 1 :] for at in range(len(cards))]
            weights = [
                self._odds[card] * self._weight(rest, size - 1)
                for card, rest in zip(cards, rests, strict=True)
            ]
            share = (self._starts[place] + _STRIDES[place] * self._made) % _WHOLE
            point = sum(weights) * share // _WHOLE
            at = sum(total <= point for total in accumulate(weights))
            talon.append(cards[at])
            cards = rests[at]
        return tuple(talon)
