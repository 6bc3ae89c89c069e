"""The deck that a seed stands for."""

from hashlib import sha256

from .cards import Card
from .notation import NOTATIONS


def seeded_deck(seed: str, number: int, pack: int = 36) -> tuple[Card, ...]:
    """The deck of game `number`, counted from 1."""
    names = NOTATIONS[pack].cards
    digests = [sha256(f"{seed}:{number}:{name}".encode()).digest() for name in names]
    return tuple(sorted(range(pack), key=digests.__getitem__))
