"""What a player's moves suggest about the cards that they hide.

A move says most through the cheaper cards that it passed over. Two sets of weights are kept:
a strict one, which supposes that the player always picks the cheapest card, and a soft one. The
strict one is believed until a move contradicts it.
"""

from collections.abc import MutableSequence

from durak.engine.cards import DONE, TAKE, Card, Cards, Move

from .cards import BEATERS, PACK, SUIT_CARDS

STRICT, SOFT, NOT_GREEDY, BELIEFS_SIZE = 0, 36, 72, 73  # offsets in the list of beliefs
EVEN = 1024  # the weight of a card about which nothing is known
CERTAIN = 32  # chances are in 32nds


def start_beliefs(beliefs: MutableSequence[int]) -> None:
    for index in range(NOT_GREEDY):
        beliefs[index] = EVEN
    beliefs[NOT_GREEDY] = 0


def cheaper_than(card: Card, trump: int) -> Cards:
    lower = (1 << (card & ~3)) - 1
    plain = PACK & ~SUIT_CARDS[trump]
    return plain | lower if card & 3 == trump else plain & lower


def note_move(
    beliefs: MutableSequence[int],
    move: Move,
    to_beat: Card,
    addable: Cards,
    trump: int,
    known: Cards,
    swappable: Cards,
) -> None:
    """Weighs a card, TAKE or DONE. `addable` is what an attacker could add: PACK for a lead."""
    trumps = SUIT_CARDS[trump]
    # The percentages are how often a good player holds such a card and still makes this move.
    if move == TAKE:
        passed, plain_percent, trump_percent = BEATERS[trump][to_beat], 30, 75
    elif move == DONE:
        passed, plain_percent, trump_percent = addable & ~trumps, 30, 100
    elif to_beat >= 0:
        passed = BEATERS[trump][to_beat] & cheaper_than(move, trump)
        plain_percent, trump_percent = 12 if move & 3 == trump else 45, 45
    else:
        passed, plain_percent, trump_percent = addable & cheaper_than(move, trump), 55, 80
        if addable != PACK and move & 3 == trump:
            beliefs[NOT_GREEDY] = 1
    if passed & known or (move < TAKE and not known >> move & 1 and not beliefs[STRICT + move]):
        beliefs[NOT_GREEDY] = 1
    for card in range(36):
        if swappable >> card & 1:
            beliefs[STRICT + card] = 0
            beliefs[SOFT + card] = beliefs[SOFT + card] // 16 + 1
        elif passed >> card & 1:
            beliefs[STRICT + card] = 0
            percent = trump_percent if card & 3 == trump else plain_percent
            beliefs[SOFT + card] = beliefs[SOFT + card] * percent // 100 + 1


def note_draw(beliefs: MutableSequence[int], held: int, drawn: int, secret: Cards) -> None:
    """Dilutes the evidence about `held` hidden cards with `drawn` fresh ones, out of `secret`."""
    for base in (STRICT, SOFT):
        total = 1
        for card in range(36):
            total += beliefs[base + card] * (secret >> card & 1)
        scale = held * EVEN * secret.bit_count()
        for card in range(36):
            if secret >> card & 1:
                kept = beliefs[base + card] * scale // total
                beliefs[base + card] = (kept + drawn * EVEN) // (held + drawn)


def fill_chances(
    chances: MutableSequence[int], beliefs: MutableSequence[int], unseen: Cards, held: int
) -> None:
    """The chance of each unseen card being among the `held` hidden ones."""
    base = SOFT if beliefs[NOT_GREEDY] else STRICT
    for card in range(36):
        chances[card] = 0
    # Cards whose share would pass certainty are settled, and the rest is shared out again.
    while unseen and held > 0:
        total, settled = 0, 0
        for card in range(36):
            total += (beliefs[base + card] + 1) * (unseen >> card & 1)
        for card in range(36):
            if unseen >> card & 1:
                share = (2 * CERTAIN * held * (beliefs[base + card] + 1) // total + 1) // 2
                chances[card] = min(share, CERTAIN)
                if share > CERTAIN:
                    settled |= 1 << card
        if not settled:
            break
        unseen &= ~settled
        held -= settled.bit_count()
