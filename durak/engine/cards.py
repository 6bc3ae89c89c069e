"""Cards and moves as small integers, sets of cards as bit masks, and their notation."""

from collections.abc import Iterable
from typing import TypeAlias

from .errors import InputError, quoted

Card: TypeAlias = int  # rank * 4 + suit
Cards: TypeAlias = int  # bit `card` is set for each card
Move: TypeAlias = int  # a card, TAKE, DONE, SWAP, or TRANSFER + card

RANKS, SUITS = "6789TJQKA", "CDHS"
PACK: Cards = (1 << 36) - 1
TAKE, DONE, SWAP, TRANSFER = 36, 37, 38, 40
NO_CARD = -1

SUIT_CARDS = tuple(0x111111111 << suit for suit in range(4))
SAME_RANK = tuple(15 << (card & ~3) for card in range(36))
HIGHER_IN_SUIT = tuple(SUIT_CARDS[card & 3] >> card + 1 << card + 1 for card in range(36))
# BEATERS[trump][card]
BEATERS = tuple(
    tuple(HIGHER_IN_SUIT[card] | (0 if card & 3 == trump else trumps) for card in range(36))
    for trump, trumps in enumerate(SUIT_CARDS)
)

CARD_NAMES = tuple(rank + suit for rank in RANKS for suit in SUITS)
MOVE_NAMES = {
    **dict(enumerate(CARD_NAMES)),
    TAKE: "take",
    DONE: "done",
    SWAP: "swap",
    **{TRANSFER + card: ">" + name for card, name in enumerate(CARD_NAMES)},
}
_MOVES_BY_NAME = {text: move for move, name in MOVE_NAMES.items() for text in (name, name.upper())}
_SPELLINGS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0f")


def _subsets(first: Card) -> list[tuple[Card, ...]]:
    table: list[tuple[Card, ...]] = [()]
    for card in range(first, first + 12):
        table += [(*cards, card) for cards in table]
    return table


_LOW, _MIDDLE, _HIGH = _subsets(0), _subsets(12), _subsets(24)


def listed(cards: Cards) -> tuple[Card, ...]:
    """The cards of a set, low ranks first."""
    return _LOW[cards & 4095] + _MIDDLE[cards >> 12 & 4095] + _HIGH[cards >> 24]


def mask(cards: Iterable[Card]) -> Cards:
    result = 0
    for card in cards:
        result |= 1 << card
    return result


def ranks_of(cards: Cards) -> Cards:
    """Every card that shares a rank with one of these."""
    return ((cards | cards >> 1 | cards >> 2 | cards >> 3) & 0x111111111) * 15


def card_of(move: Move) -> Card:
    """The card that a move puts on the table, or NO_CARD."""
    if move < TAKE:
        return move
    return move - TRANSFER if move >= TRANSFER else NO_CARD


def names(moves: Iterable[Move]) -> list[str]:
    return [MOVE_NAMES[move] for move in moves]


def _read(text: object) -> Move | None:
    if not isinstance(text, str):
        return None
    if text not in _MOVES_BY_NAME:
        text = text.strip().upper().replace("10", "T").translate(_SPELLINGS)
    return _MOVES_BY_NAME.get(text)


def parse_move(text: object) -> Move:
    """Reads `TH`, `10h`, `10♥`, `Take` or `>7D`."""
    move = _read(text)
    if move is None:
        raise InputError("notation", f"{quoted(text)} is not a move", text=quoted(text))
    return move


def parse_card(text: object) -> Card:
    card = _read(text)
    if card is None or card >= TAKE:
        raise InputError("notation", f"{quoted(text)} is not a card", text=quoted(text))
    return card
