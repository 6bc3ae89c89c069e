"""The network's inputs: what a seat knows just after its move, before anything is drawn."""

from collections.abc import MutableSequence, Sequence
from typing import NamedTuple

from durak.engine.cards import DONE, TAKE, TRANSFER, Card, Cards, Move, ranks_of
from durak.engine.rules import HAND_SIZE

from .beliefs import CERTAIN
from .cards import BEATERS, SUIT_CARDS


class Facts(NamedTuple):
    """A view, flattened to integers."""

    hand: Cards
    hand_shown: Cards
    known: Cards
    unseen: Cards
    table: Cards
    unbeaten: Cards
    to_beat: Card
    turned: Card
    trump: int
    their_count: int
    talon: int
    attacks: int
    limit: int
    most_attacks: int  # in any bout after the first
    attacking: int
    taking: int
    house_rules: int  # bits: transfer, no swap, no draws
    not_greedy: int


ONE = CERTAIN  # inputs are in 32nds
# Each suit has nine inputs, one a rank, for each of these.
MINE, SHOWN, THEIRS, UNSEEN, STRICT_CHANCE, SOFT_CHANCE, ON_TABLE, UNBEATEN, TURNED = range(
    0, 81, 9
)
SUIT_INPUTS = 81
SHARED = 4 * SUIT_INPUTS  # the inputs that belong to no suit start here

# What the move leads to.
ATTACKED, THREW_IN, BEAT_ALL, BEAT_ONE, TOOK, DEFEND_NEXT, ATTACK_NEXT = range(7)

RANK_MINE = SHARED
RANK_THEIRS = RANK_MINE + 9 * 8
RANK_EXPECTED = RANK_THEIRS + 9 * 3
RANK_LIVE = RANK_EXPECTED + 9
PHASE = RANK_LIVE + 9
MY_COUNT = PHASE + 7 * 4
THEIR_COUNT = MY_COUNT + 16
LEAD = THEIR_COUNT + 16
TALON = LEAD + 17
TALON_AFTER = TALON + 25
GETS_TURNED = TALON_AFTER + 9
ROOM = GETS_TURNED + 2
MY_TRUMPS = ROOM + 7
MY_ADDABLE = MY_TRUMPS + 7
EXPECTED = MY_ADDABLE + 8
FLAGS = EXPECTED + 7
INPUTS = FLAGS + 6
ROW_SIZE = 2 * 160  # a row holds its length, then index and value pairs


def put(row: MutableSequence[int], index: int, value: int) -> None:
    if value:
        end = row[0]
        row[end], row[end + 1] = index, value
        row[0] = end + 2


def expected_among(cards: Cards, known: Cards, chances: Sequence[int]) -> int:
    """How many of these cards the opponent holds, on average, in 32nds."""
    total = ONE * (cards & known).bit_count()
    while cards:
        lowest = cards & -cards
        total += chances[lowest.bit_length() - 1]
        cards ^= lowest
    return total


def put_cards(row: MutableSequence[int], base: int, cards: Cards, trump: int) -> None:
    while cards:
        lowest = cards & -cards
        card = lowest.bit_length() - 1
        put(row, ((card ^ trump) & 3) * SUIT_INPUTS + base + (card >> 2), ONE)
        cards ^= lowest


def describe_after(
    row: MutableSequence[int], facts: Facts, chances: Sequence[int], move: Move
) -> None:
    """Fills `row` with the inputs for the position after any move but SWAP."""
    hand, shown, known, table = facts.hand, facts.hand_shown, facts.known, facts.table
    unbeaten, attacks, limit, trump = facts.unbeaten, facts.attacks, facts.limit, facts.trump
    their_count, attacking = facts.their_count, facts.attacking
    if move == TAKE:
        phase = TOOK
    elif move == DONE:
        phase = ATTACK_NEXT if facts.taking else DEFEND_NEXT
    else:
        bit = 1 << (move - TRANSFER if move >= TRANSFER else move)
        hand, table = hand & ~bit, table | bit
        if move >= TRANSFER:
            attacking, limit = 1, min(facts.most_attacks, their_count)
        if attacking:
            phase = THREW_IN if facts.taking else ATTACKED
            unbeaten, attacks = unbeaten | bit, attacks + 1
        else:
            unbeaten &= ~(1 << facts.to_beat)
            phase = BEAT_ONE if unbeaten else BEAT_ALL
    room = 0 if move == DONE else limit - attacks
    live = ranks_of(table) if room else 0
    may_transfer = facts.house_rules & 1 and phase == ATTACKED and table == unbeaten
    # Cards whose fate is settled count as already there, so that like positions look alike.
    if phase == TOOK:
        hand, shown = hand | table, shown | table
    elif facts.taking:
        known, their_count = known | table, their_count + table.bit_count()
    if phase not in (ATTACKED, BEAT_ALL, BEAT_ONE):
        table = unbeaten = 0

    row[0] = 1
    put_cards(row, MINE, hand, trump)
    put_cards(row, SHOWN, hand & shown, trump)
    put_cards(row, THEIRS, known if facts.talon > 1 else known | facts.unseen, trump)
    put_cards(row, UNSEEN, facts.unseen if facts.talon > 1 else 0, trump)
    put_cards(row, ON_TABLE, table & ~unbeaten, trump)
    put_cards(row, UNBEATEN, unbeaten, trump)
    if facts.talon:
        put(row, TURNED + (facts.turned >> 2), ONE)
    if facts.talon > 1:
        base = SOFT_CHANCE if facts.not_greedy else STRICT_CHANCE
        for card in range(36):
            put(row, ((card ^ trump) & 3) * SUIT_INPUTS + base + (card >> 2), chances[card])
    put_ranks(row, hand, known, live, trump, chances)
    put_counts(row, hand.bit_count(), their_count, facts.talon, attacking, phase)

    trumps = SUIT_CARDS[trump]
    put(row, ROOM + room, ONE)
    put(row, MY_TRUMPS + min(6, (hand & trumps).bit_count()), ONE)
    put(row, EXPECTED, expected_among(trumps, known, chances) // 2)
    if live and attacking:
        addable = min(3, (hand & live & ~trumps).bit_count())
        put(row, MY_ADDABLE + addable + (4 if hand & live & trumps else 0), ONE)
    elif live:
        put(row, EXPECTED + 1, expected_among(live & ~trumps, known, chances))
        put(row, EXPECTED + 2, expected_among(live & trumps, known, chances))
    if phase == ATTACKED:
        beaters = BEATERS[trump][unbeaten.bit_length() - 1]
        put(row, EXPECTED + 3, min(ONE, expected_among(beaters & ~trumps, known, chances)))
        put(row, EXPECTED + 4, min(ONE, expected_among(beaters, known, chances)))
        put(row, EXPECTED + 5, expected_among(beaters & ranks_of(hand), known, chances) // 2)
    if may_transfer:
        put(row, EXPECTED + 6, min(ONE, expected_among(ranks_of(table), known, chances)))
    for flag in range(3):
        put(row, FLAGS + flag, ONE * (facts.house_rules >> flag & 1))
    put(row, FLAGS + 3, ONE if may_transfer else 0)
    put(row, FLAGS + 4 + (1 if facts.not_greedy or facts.talon < 2 else 0), ONE)


def put_ranks(
    row: MutableSequence[int],
    hand: Cards,
    known: Cards,
    live: Cards,
    trump: int,
    chances: Sequence[int],
) -> None:
    for rank in range(9):
        first = 4 * rank
        mine, theirs = hand >> first & 15, (known >> first & 15).bit_count()
        if mine:
            plain = (mine & ~(1 << trump)).bit_count()
            put(row, RANK_MINE + 8 * rank + plain + 4 * (mine >> trump & 1), ONE)
        if theirs:
            put(row, RANK_THEIRS + 3 * rank + min(3, theirs) - 1, ONE)
        hidden = chances[first] + chances[first + 1] + chances[first + 2] + chances[first + 3]
        put(row, RANK_EXPECTED + rank, hidden)
        put(row, RANK_LIVE + rank, ONE * (live >> first & 1))


def put_counts(
    row: MutableSequence[int], mine: int, theirs: int, talon: int, attacking: int, phase: int
) -> None:
    stage = 0 if talon == 0 else 1 if talon <= 4 else 2 if talon <= 12 else 3
    put(row, PHASE + 4 * phase + stage, ONE)
    put(row, MY_COUNT + min(15, mine), ONE)
    put(row, THEIR_COUNT + min(15, theirs), ONE)
    put(row, TALON + talon, ONE)
    # How the talon would be shared out if the bout ended here.
    my_need, their_need = max(0, HAND_SIZE - mine), max(0, HAND_SIZE - theirs)
    if attacking:
        my_draw = min(talon, my_need)
        their_draw = min(talon - my_draw, their_need)
    else:
        their_draw = min(talon, their_need)
        my_draw = min(talon - their_draw, my_need)
    left = talon - my_draw - their_draw
    put(row, TALON_AFTER + min(8, left), ONE)
    put(row, LEAD + 8 + max(-8, min(8, theirs + their_draw - mine - my_draw)), ONE)
    if talon and not left:
        i_draw_last = not their_draw if attacking else my_draw > 0
        put(row, GETS_TURNED + (1 if i_draw_last else 0), ONE)
