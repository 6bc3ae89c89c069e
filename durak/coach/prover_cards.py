"""What the prover asks about sets of cards. The same few sets come up again and again."""

from collections.abc import Callable
from functools import cache
from typing import TypeAlias, TypeVar

from durak.engine.cards import BEATERS, BITS, SAME_RANK, SUIT_CARDS, Cards, listed, ranks_of

Play: TypeAlias = tuple[Cards, Cards, Cards]  # a card, its beaters, and the cards of its rank
T = TypeVar("T")
MOST_SETS = 20_000


class Memo(dict[Cards, T]):
    """A function as a dictionary, which is quicker to ask than a cache of `functools`."""

    __slots__ = ("_find",)

    def __init__(self, find: Callable[[Cards], T]) -> None:
        self._find = find

    def __missing__(self, cards: Cards) -> T:
        if len(self) >= MOST_SETS:
            self.clear()
        found = self[cards] = self._find(cards)
        return found


class Suits:
    """For one suit of trumps."""

    def __init__(self, trump: int) -> None:
        trumps = SUIT_CARDS[trump]
        plain = sum(SUIT_CARDS) - trumps
        plays = list(zip(BITS, BEATERS[trump], SAME_RANK, strict=True))

        def cheapest_first(cards: Cards) -> tuple[Play, ...]:
            return tuple([plays[card] for card in listed(cards & plain) + listed(cards & trumps)])

        def beaten_by(cards: Cards) -> Cards:
            lower = cards >> 4 | cards >> 8  # a rank is four bits, and each line doubles the reach
            lower |= lower >> 8
            lower |= lower >> 16
            lower |= lower >> 32
            return lower | plain if cards & trumps else lower

        self.plain = plain
        self.cheapest_first, self.beaten_by = Memo(cheapest_first), Memo(beaten_by)


def _partners(cards: Cards) -> Cards:
    """Every card that shares its rank with one of these, other than itself."""
    found = 0
    for card in listed(cards):
        found |= SAME_RANK[card] ^ BITS[card]
    return found


suits_for = cache(Suits)
same_ranks, partners = Memo(ranks_of), Memo(_partners)
