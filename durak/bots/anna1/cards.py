"""The engine's sets of cards, cut to the only pack that this version plays."""

from durak.engine import cards

PACK: cards.Cards = (1 << 36) - 1
SUIT_CARDS = tuple(suit & PACK for suit in cards.SUIT_CARDS)
BEATERS = tuple(tuple(above & PACK for above in row[:36]) for row in cards.BEATERS)


def price(card: cards.Card, trump: int) -> int:
    """0 for a plain six, up to 17 for the ace of trumps."""
    return (card >> 2) + (9 if card & 3 == trump else 0)
