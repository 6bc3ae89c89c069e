"""The numbering of the networks' inputs. Ranks count down from the ace, so it suits every pack."""

from collections.abc import MutableSequence, Sequence
from typing import TypeAlias

from durak.engine.cards import MOST_CARDS, Cards

from . import facts as f

Row: TypeAlias = MutableSequence[int]  # its length, then pairs of an input's index and its value
Facts: TypeAlias = Sequence[int]

RANKS = 13
# Each suit has an input a rank for each of these.
MINE, MINE_SHOWN, UNSEEN, RIVALS, NEXTS, OPPONENTS, PARTNERS = range(0, 7 * RANKS, RANKS)
ON_TABLE, UNBEATEN, TURNED, RIVAL_REFUSED, RIVAL_SKIPPED = range(7 * RANKS, 12 * RANKS, RANKS)
# Between two seats: what else is of a card's rank, and who holds each place in its suit.
MINE_PAIRED, MINE_MATCHED, MINE_SAFE, MINE_LIVE = range(12 * RANKS, 16 * RANKS, RANKS)
RIVALS_PAIRED, OTHERS_MATCHED, OTHERS_LIVE = range(16 * RANKS, 19 * RANKS, RANKS)
MY_PLACE, RIVALS_PLACE, UNSEEN_PLACE = range(19 * RANKS, 22 * RANKS, RANKS)
SUIT_INPUTS = 22 * RANKS
SHARED = 4 * SUIT_INPUTS  # the inputs that belong to no suit start here

# What the move leads to. From TOOK on, the cards on the table have nothing more to decide.
LEADING, ATTACKED, BEAT_ONE, BEAT_ALL, PASSED, TOOK, THREW_IN, PASSED_TAKE, CLEARED, TAKEN = range(
    10
)

SIZES = 15  # of a hand, as far as they are told apart
IS_PARTNER, IS_DEFENDER, IS_ATTACKER, DRAWS, KNOWN, KNOWN_TRUMPS, SEAT_INPUTS = range(
    SIZES, SIZES + 7
)
RANK_MINE = SHARED
RANK_RIVALS = RANK_MINE + RANKS * 8
RANK_OTHERS = RANK_RIVALS + RANKS * 2
RANK_UNSEEN = RANK_OTHERS + RANKS
RANK_LIVE = RANK_UNSEEN + RANKS
PHASE = RANK_LIVE + RANKS
PLACES = PHASE + 10 * 4  # this seat, the five after it, and again the one before it
RIVAL_COUNT = PLACES + 7 * SEAT_INPUTS
LEAD = RIVAL_COUNT + SIZES  # over the opponent with fewest cards, and over the one with most
TALON = LEAD + 2 * 17
TALON_AFTER = TALON + 25
GETS_TURNED = TALON_AFTER + 9
ROOM = GETS_TURNED + 3
MY_TRUMPS = ROOM + 7
MY_ADDABLE = MY_TRUMPS + 7
EXPECTED = MY_ADDABLE + 8
PLAYERS = EXPECTED + 10
FLAGS = PLAYERS + 10
TALLIES = FLAGS + 11
TALLY_SIZE = 7
THREATS = TALLIES + 8 * TALLY_SIZE
GREEDY_RUN = THREATS + 6
INPUTS = GREEDY_RUN + 4
ROW_SIZE = 2 * 440


def put(row: Row, index: int, value: int) -> None:
    if value:
        end = row[0]
        row[end], row[end + 1] = index, value
        row[0] = end + 2


def put_cards(row: Row, facts: Facts, base: int, cards: Cards, value: int) -> None:
    base, trump = base + (MOST_CARDS - facts[f.PACK] >> 2), facts[f.TRUMP]
    while cards:
        lowest = cards & -cards
        card = lowest.bit_length() - 1
        put(row, ((card ^ trump) & 3) * SUIT_INPUTS + base + (card >> 2), value)
        cards ^= lowest
