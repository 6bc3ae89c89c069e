"""Always the cheapest card: a baseline, and a model of beginners. Released versions rely on it."""

from collections.abc import Sequence

from durak.engine.cards import DONE, MORE, SWAP, TAKE, TRANSFER, Card, Move


def greedy_move(legal: Sequence[Move], trump: int, talon_count: int) -> Move:
    """Swaps and transfers whenever it can, and throws in no trump while the talon lasts."""
    if legal[-1] == SWAP:
        return SWAP
    choices = [move for move in legal if TRANSFER <= move < MORE] or legal
    for move in choices:
        if move & 3 != trump and move not in (TAKE, DONE):
            return move
    return DONE if talon_count and legal[-1] == DONE else choices[0]


def cost_of(card: Card, trump: int) -> int:
    """For ordering: by rank, with every trump above every plain card."""
    return (card >> 2) + (13 if card & 3 == trump else 0)
