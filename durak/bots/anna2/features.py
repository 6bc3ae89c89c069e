"""The network's inputs: what a seat knows just after its move, before anything is drawn.

Ranks count down from the ace, so every pack uses the same inputs. The `rival` is the defender, or
for a defender the attacker. Training compiles these functions with Numba, so they use only integers
and flat lists.
"""

from collections.abc import MutableSequence, Sequence
from typing import TypeAlias

from durak.engine.cards import (
    BEATERS,
    DONE,
    MORE,
    MOST_CARDS,
    SUIT_CARDS,
    TAKE,
    TRANSFER,
    Cards,
    Move,
    ranks_of,
)

from . import facts as f
from .evidence import EVIDENCE_SIZE, OLD_REFUSED, OLD_SHARE, ONE

Row: TypeAlias = MutableSequence[int]  # its length, then pairs of an input's index and its value
Facts: TypeAlias = Sequence[int]

RANKS = 13
# Each suit has an input a rank for each of these.
MINE, MINE_SHOWN, UNSEEN, RIVALS, NEXTS, OPPONENTS, PARTNERS = range(0, 7 * RANKS, RANKS)
ON_TABLE, UNBEATEN, TURNED, RIVAL_REFUSED, RIVAL_SKIPPED = range(7 * RANKS, 12 * RANKS, RANKS)
SUIT_INPUTS = 12 * RANKS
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
INPUTS = FLAGS + 11
ROW_SIZE = 2 * 300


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


def are_partners(facts: Facts, one: int, other: int) -> bool:
    return one == other or (facts[f.SWITCHES] & f.TEAMS != 0 and (one ^ other) & 1 == 0)


def next_opponent(facts: Facts, seat: int) -> int:
    other = seat
    while are_partners(facts, seat, other) or not facts[f.PLAYING] >> other & 1:
        other = (other + 1) % facts[f.SEATS]
    return other


def throwers_from(facts: Facts, first: int, attacker: int, defender: int) -> int:
    """A bit for each seat that may add cards, from `first` round to just before the attacker."""
    found, seat, beyond = 0, first, next_opponent(facts, defender)
    for step in range(facts[f.SEATS]):
        if step and seat == attacker:
            break
        near = seat in (attacker, beyond) or not facts[f.SWITCHES] & f.NEIGHBOURS
        if near and not are_partners(facts, seat, defender):
            found |= facts[f.PLAYING] & 1 << seat
        seat = (seat + 1) % facts[f.SEATS]
    return found


def known_of(facts: Facts, seat: int) -> Cards:
    shown = facts[f.SHOWN + seat]
    alone = facts[f.UNSEEN].bit_count() == facts[f.COUNTS + seat] - shown.bit_count()
    return shown | facts[f.UNSEEN] if alone else shown


def expected(facts: Facts, seats: int, cards: Cards) -> int:
    """How many of these cards these seats hold, on average, in 32nds."""
    total, unseen = 0, facts[f.UNSEEN]
    for seat in range(1, facts[f.SEATS]):
        if seats >> seat & 1:
            shown = facts[f.SHOWN + seat]
            hidden = ONE * (facts[f.COUNTS + seat] - shown.bit_count())
            total += ONE * (cards & shown).bit_count()
            total += hidden * (cards & unseen).bit_count() // max(1, unseen.bit_count())
    return total


def describe_after(row: Row, facts: Facts, move: Move) -> None:
    """Fills `row` with the inputs for the position after any move but SWAP."""
    hand, table, unbeaten = facts[f.HAND], facts[f.TABLE], facts[f.UNBEATEN]
    attacker, defender, taking = facts[f.ATTACKER], facts[f.DEFENDER], facts[f.TAKING]
    room = facts[f.LIMIT] - facts[f.ATTACKS]
    if move == TAKE:
        phase = TOOK
    elif move == DONE:
        if room and throwers_from(facts, 0, attacker, defender) > 1:
            phase = PASSED_TAKE if taking else PASSED
        else:
            phase, room = TAKEN if taking else CLEARED, 0
    else:
        bit = 1 << (move & 63)
        hand, table = hand & ~bit, table | bit
        if TRANSFER <= move < MORE:
            attacker, defender = 0, next_opponent(facts, 0)
            room = min(6, facts[f.COUNTS + defender]) - facts[f.ATTACKS]
        if defender:
            phase = LEADING if move >= MORE else THREW_IN if taking else ATTACKED
            unbeaten, room = unbeaten | bit, room - 1
        else:
            unbeaten &= ~(1 << facts[f.TO_BEAT])
            phase = BEAT_ONE if unbeaten else BEAT_ALL
    # Cards whose fate is settled count as already there, so that like positions look alike.
    pile, live = table if taking or phase == TOOK else 0, ranks_of(table) if room else 0
    if phase >= TOOK:
        table = unbeaten = 0
    hand |= 0 if defender else pile
    row[0] = 1
    put_cards(row, facts, ON_TABLE, table & ~unbeaten, ONE)
    put_cards(row, facts, UNBEATEN, unbeaten, ONE)
    put_hands(row, facts, hand, pile, live, attacker, defender)
    put_seats(row, facts, hand.bit_count(), pile, attacker, defender)
    put_bout(row, facts, hand, live, unbeaten, attacker, defender)
    talon, switches = facts[f.TALON], facts[f.SWITCHES]
    stage = 0 if talon == 0 else 1 if talon <= 4 else 2 if talon <= 12 else 3
    put(row, PHASE + 4 * phase + stage, ONE)
    put(row, TALON + min(24, talon), ONE)
    put(row, ROOM + room, ONE)
    put(row, PLAYERS + facts[f.PLAYING].bit_count() - 2 + (5 if switches & f.TEAMS else 0), ONE)
    for flag in range(6):
        put(row, FLAGS + flag, ONE * (switches >> flag & 1))
    put(row, FLAGS + 6 + (facts[f.PACK] - 24) // 12, ONE)
    if switches & f.WITH_TRANSFER and phase <= ATTACKED and table == unbeaten:
        put(row, FLAGS + 9, ONE)
        put(row, EXPECTED + 6, min(ONE, expected(facts, 1 << defender, ranks_of(table))))
    put(row, FLAGS + 10, max(0, talon - 24) * 2)


def put_hands(
    row: Row, facts: Facts, hand: Cards, pile: Cards, live: Cards, attacker: int, defender: int
) -> None:
    rival, following = defender or attacker, next_opponent(facts, 0)
    unseen, rivals, others = facts[f.UNSEEN], 0, 0
    put_cards(row, facts, MINE, hand, ONE)
    put_cards(row, facts, MINE_SHOWN, hand & (facts[f.SHOWN] | pile), ONE)
    for seat in range(1, facts[f.SEATS]):
        known = known_of(facts, seat) | (pile if seat == defender else 0)
        unseen &= ~known
        if seat == rival:
            base, rivals = RIVALS, known
        elif are_partners(facts, 0, seat):
            base = PARTNERS
        else:
            base, others = NEXTS if seat == following else OPPONENTS, others | known
        put_cards(row, facts, base, known, ONE)
    put_cards(row, facts, UNSEEN, unseen, ONE)
    if facts[f.TALON]:
        put_cards(row, facts, TURNED, 1 << facts[f.TURNED], ONE)
    at = f.EVIDENCE + rival * EVIDENCE_SIZE
    for kind in range(2):
        recent, older = facts[at + kind] & unseen, facts[at + OLD_REFUSED + kind] & unseen
        put_cards(row, facts, RIVAL_REFUSED + kind * RANKS, recent, ONE)
        put_cards(row, facts, RIVAL_REFUSED + kind * RANKS, older & ~recent, facts[at + OLD_SHARE])
    trump, lowest = facts[f.TRUMP], MOST_CARDS - facts[f.PACK] >> 2
    for rank in range(lowest, RANKS):
        first = 4 * (rank - lowest)
        mine, theirs = hand >> first & 15, (rivals >> first & 15).bit_count()
        if mine:
            plain = (mine & ~(1 << trump)).bit_count()
            put(row, RANK_MINE + 8 * rank + plain + 4 * (mine >> trump & 1), ONE)
        if theirs:
            put(row, RANK_RIVALS + 2 * rank + min(2, theirs) - 1, ONE)
        put(row, RANK_OTHERS + rank, ONE // 2 * (others >> first & 15).bit_count())
        put(row, RANK_UNSEEN + rank, ONE // 4 * (unseen >> first & 15).bit_count())
        put(row, RANK_LIVE + rank, ONE * (live >> first & 1))


def put_seats(row: Row, facts: Facts, mine: int, pile: Cards, attacker: int, defender: int) -> None:
    """Each seat as it would stand if the bout ended here and the talon were shared out."""
    talon, playing, seats = facts[f.TALON], facts[f.PLAYING], facts[f.SEATS]
    fewest, most = 99, 0
    for turn in range(seats + 1):
        seat = defender if turn == seats else (attacker + turn) % seats
        if not playing >> seat & 1 or (seat == defender and turn < seats):
            continue
        known = facts[f.SHOWN + seat] | (pile if seat == defender else 0)
        held = facts[f.COUNTS + seat] + (pile.bit_count() if seat == defender else 0)
        held = held if seat else mine
        if seat == (defender or attacker):
            put(row, RIVAL_COUNT + min(SIZES - 1, held), ONE)
        drawn = max(0, min(talon, 6 - held))
        talon, held = talon - drawn, held + drawn
        partner = are_partners(facts, 0, seat)
        if drawn and not talon:
            put(row, GETS_TURNED + (0 if not seat else 1 if partner else 2), ONE)
        if not seat:
            mine = held
        elif not partner:
            fewest, most = min(fewest, held), max(most, held)
        place = (playing & (1 << seat) - 1).bit_count()
        for again in range(2 if place > 1 and playing >> seat == 1 else 1):
            at = PLACES + SEAT_INPUTS * (6 if again else place)
            put(row, at + min(SIZES - 1, held), ONE)
            put(row, at + IS_PARTNER, ONE if seat and partner else 0)
            put(row, at + IS_DEFENDER, ONE if seat == defender else 0)
            put(row, at + IS_ATTACKER, ONE if seat == attacker else 0)
            put(row, at + DRAWS, ONE // 4 * drawn)
            if seat:
                trumps = known & SUIT_CARDS[facts[f.TRUMP]]
                put(row, at + KNOWN, ONE // 8 * known.bit_count())
                put(row, at + KNOWN_TRUMPS, ONE // 2 * trumps.bit_count())
    put(row, TALON_AFTER + min(8, talon), ONE)
    put(row, LEAD + 8 + max(-8, min(8, fewest - mine)), ONE)
    if playing.bit_count() > 2:
        put(row, LEAD + 25 + max(-8, min(8, most - mine)), ONE)


def put_bout(
    row: Row, facts: Facts, hand: Cards, live: Cards, unbeaten: Cards, attacker: int, defender: int
) -> None:
    trump = facts[f.TRUMP]
    trumps, rival = SUIT_CARDS[trump], 1 << (defender or attacker)
    put(row, MY_TRUMPS + min(6, (hand & trumps).bit_count()), ONE)
    put(row, EXPECTED, expected(facts, rival, trumps) // 2)
    if live:
        throwers = throwers_from(facts, attacker, attacker, defender)
        put(row, EXPECTED + (7 if defender else 1), expected(facts, throwers, live & ~trumps))
        put(row, EXPECTED + (8 if defender else 2), expected(facts, throwers, live & trumps))
    if live and defender:
        addable = min(3, (hand & live & ~trumps).bit_count())
        put(row, MY_ADDABLE + addable + (4 if hand & live & trumps else 0), ONE)
    if unbeaten:
        beaters = BEATERS[trump][unbeaten.bit_length() - 1]
        if defender:
            put(row, EXPECTED + 3, min(ONE, expected(facts, rival, beaters & ~trumps)))
            put(row, EXPECTED + 4, min(ONE, expected(facts, rival, beaters)))
            put(row, EXPECTED + 5, expected(facts, rival, beaters & ranks_of(hand)) // 2)
        else:
            put(row, EXPECTED + 9, ONE if hand & beaters else 0)
