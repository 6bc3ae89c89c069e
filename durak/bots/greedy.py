"""The plainest way to play: always the cheapest card. A baseline, and a model of beginners."""

from collections.abc import Sequence

from durak.engine.cards import DONE, SWAP, TAKE, TRANSFER, Card, Move


def price(card: Card, trump: int) -> int:
    """0 for a plain six, up to 17 for the ace of trumps."""
    return (card >> 2) + (9 if card & 3 == trump else 0)


def greedy_move(legal: Sequence[Move], trump: int, talon_count: int) -> Move:
    """Swaps and transfers whenever it can, and throws in no trump while the talon lasts."""
    if legal[-1] == SWAP:
        return SWAP
    choices = [move for move in legal if move >= TRANSFER] or legal
    for move in choices:
        if move & 3 != trump and move not in (TAKE, DONE):
            return move
    return DONE if talon_count and legal[-1] == DONE else choices[0]
