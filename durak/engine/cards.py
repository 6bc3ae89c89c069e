"""Cards and moves as small integers, and sets of cards as bit masks."""

from collections.abc import Iterable
from typing import TypeAlias

# Ranks count from the pack's lowest, so a suit's number is also its lowest card.
Card: TypeAlias = int  # rank * 4 + suit
Cards: TypeAlias = int  # bit `card` is set for each card
Move: TypeAlias = int  # a card, TAKE, DONE, SWAP, TRANSFER + card, or MORE + card

MOST_CARDS = 52
TAKE, DONE, SWAP = 52, 53, 54
TRANSFER = 64
MORE = 128  # part of a lead, with another card to follow
NO_CARD = -1

BITS = tuple(1 << card for card in range(MOST_CARDS))  # quicker than shifting
_CLUBS = 0x1111111111111
SUIT_CARDS = tuple(_CLUBS << suit for suit in range(4))
SAME_RANK = tuple(15 << (card & ~3) for card in range(MOST_CARDS))
_HIGHER_IN_SUIT = tuple(SUIT_CARDS[card & 3] >> card + 1 << card + 1 for card in range(MOST_CARDS))
# BEATERS[trump][card]
BEATERS = tuple(
    tuple(
        above | (0 if card & 3 == trump else trumps) for card, above in enumerate(_HIGHER_IN_SUIT)
    )
    for trump, trumps in enumerate(SUIT_CARDS)
)


def _subsets(first: Card, count: int) -> list[tuple[Card, ...]]:
    table: list[tuple[Card, ...]] = [()]
    for card in range(first, first + count):
        table += [(*cards, card) for cards in table]
    return table


_LOW, _MIDDLE, _HIGH = _subsets(0, 12), _subsets(12, 12), _subsets(24, 12)
_HIGHER, _HIGHEST = _subsets(36, 8), _subsets(44, 8)


def listed(cards: Cards) -> tuple[Card, ...]:
    """The cards of a set, low ranks first."""
    try:
        return _LOW[cards & 4095] + _MIDDLE[cards >> 12 & 4095] + _HIGH[cards >> 24]
    except IndexError:  # past 36 cards; a test beforehand would slow the usual pack
        return listed(cards & 0xFFFFFFFFF) + _HIGHER[cards >> 36 & 255] + _HIGHEST[cards >> 44]


def mask(cards: Iterable[Card]) -> Cards:
    result = 0
    for card in cards:
        result |= BITS[card]
    return result


def ranks_of(cards: Cards) -> Cards:
    """Every card that shares a rank with one of these."""
    return ((cards | cards >> 1 | cards >> 2 | cards >> 3) & _CLUBS) * 15


def card_of(move: Move) -> Card:
    """The card that a move puts on the table, or NO_CARD."""
    return NO_CARD if TAKE <= move < TRANSFER else move & 63


def is_transfer(move: Move) -> bool:
    return TRANSFER <= move < MORE
