"""What a seat's moves suggest that it lacks. The network learns how far to believe it.

Training compiles these functions with Numba, so they use only integers and one flat list.
"""

from collections.abc import MutableSequence

from durak.engine.cards import BEATERS, DONE, SUIT_CARDS, TAKE, TRANSFER, Card, Cards, Move

# For each seat: the cards that would have spared it a take or a pass, and those cheaper than one
# that it played. Then the same from before its last draw, and how much of its hand is that old.
# Last, the cards that it has played without being seen to pass over a cheaper one, or CAREFUL.
REFUSED, SKIPPED, OLD_REFUSED, OLD_SKIPPED, OLD_SHARE, GREEDY_RUN, EVIDENCE_SIZE = range(7)
CAREFUL = -1
ONE = 32  # shares are in 32nds


def cheaper_than(card: Card, trump: int) -> Cards:
    lower = (1 << (card & ~3)) - 1
    plain = (SUIT_CARDS[0] * 15) & ~SUIT_CARDS[trump]
    return plain | lower if card & 3 == trump else plain & lower


def note_move(
    evidence: MutableSequence[int],
    at: int,
    move: Move,
    to_beat: Card,
    addable: Cards,
    trump: int,
    shown: Cards,
) -> None:
    """`addable` is what an attacker could add. `to_beat` is negative for an attacker."""
    passed = denied = 0
    if move == TAKE:
        passed = BEATERS[trump][to_beat]
        evidence[at + REFUSED] |= passed
    elif move == DONE:
        passed = addable & ~SUIT_CARDS[trump]
        evidence[at + REFUSED] |= passed
    elif move < TAKE or (move >= TRANSFER and to_beat < 0):
        choices = BEATERS[trump][to_beat] if to_beat >= 0 else addable
        passed = choices & cheaper_than(move & 63, trump)
        denied = (evidence[at + REFUSED] | evidence[at + SKIPPED]) & ~shown & 1 << (move & 63)
        evidence[at + SKIPPED] |= passed
        evidence[at + GREEDY_RUN] += evidence[at + GREEDY_RUN] != CAREFUL
    if denied or passed & shown:
        evidence[at + GREEDY_RUN] = CAREFUL


def note_draw(evidence: MutableSequence[int], at: int, kept: int, drawn: int) -> None:
    """`kept` is how many hidden cards the seat had before it drew."""
    share = ONE * kept // (kept + drawn)
    lasts = share * evidence[at + OLD_SHARE] >= ONE * ONE // 2
    for kind in (REFUSED, SKIPPED):
        older = evidence[at + OLD_REFUSED + kind] if lasts else 0
        evidence[at + OLD_REFUSED + kind] = evidence[at + kind] | older
        evidence[at + kind] = 0
    evidence[at + OLD_SHARE] = share
