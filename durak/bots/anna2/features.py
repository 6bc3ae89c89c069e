"""The networks' inputs: what a seat knows just after its move, before anything is drawn.

The `rival` is the defender, or for a defender the attacker. Training compiles these functions with
Numba, so they use only integers and flat lists.
"""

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
from durak.engine.rules import HAND_SIZE

from . import facts as f
from . import inputs as i
from .evidence import EVIDENCE_SIZE, OLD_REFUSED, OLD_SHARE, ONE
from .features_for_two import put_for_two
from .inputs import Facts, Row, put, put_cards
from .seats import are_partners, expected, known_of, next_opponent, throwers_from


def describe_after(row: Row, facts: Facts, move: Move) -> None:
    """Fills `row` with the inputs for the position after any move but SWAP."""
    hand, table, unbeaten = facts[f.HAND], facts[f.TABLE], facts[f.UNBEATEN]
    attacker, defender, taking = facts[f.ATTACKER], facts[f.DEFENDER], facts[f.TAKING]
    room = facts[f.LIMIT] - facts[f.ATTACKS]
    if move == TAKE:
        phase = i.TOOK
    elif move == DONE:
        if room and throwers_from(facts, 0, attacker, defender) > 1:
            phase = i.PASSED_TAKE if taking else i.PASSED
        else:
            phase, room = i.TAKEN if taking else i.CLEARED, 0
    else:
        bit = 1 << (move & 63)
        hand, table = hand & ~bit, table | bit
        if TRANSFER <= move < MORE:
            attacker, defender = 0, next_opponent(facts, 0)
            room = min(facts[f.MOST], facts[f.COUNTS + defender]) - facts[f.ATTACKS]
        if defender:
            phase = i.LEADING if move >= MORE else i.THREW_IN if taking else i.ATTACKED
            unbeaten, room = unbeaten | bit, room - 1
        else:
            unbeaten &= ~(1 << facts[f.TO_BEAT])
            phase = i.BEAT_ONE if unbeaten else i.BEAT_ALL
    # Cards whose fate is settled count as already there, so that like positions look alike.
    pile, live = table if taking or phase == i.TOOK else 0, ranks_of(table) if room else 0
    if phase >= i.TOOK:
        table = unbeaten = 0
    hand |= 0 if defender else pile
    row[0] = 1
    put_cards(row, facts, i.ON_TABLE, table & ~unbeaten, ONE)
    put_cards(row, facts, i.UNBEATEN, unbeaten, ONE)
    put_hands(row, facts, hand, pile, live, attacker, defender)
    put_seats(row, facts, hand.bit_count(), pile, attacker, defender)
    put_bout(row, facts, hand, live, unbeaten, attacker, defender)
    talon, switches = facts[f.TALON], facts[f.SWITCHES]
    stage = 0 if talon == 0 else 1 if talon <= 4 else 2 if talon <= 12 else 3
    put(row, i.PHASE + 4 * phase + stage, ONE)
    put(row, i.TALON + min(24, talon), ONE)
    put(row, i.ROOM + room, ONE)
    put(row, i.PLAYERS + facts[f.PLAYING].bit_count() - 2 + (5 if switches & f.TEAMS else 0), ONE)
    for flag in range(6):
        put(row, i.FLAGS + flag, ONE * (switches >> flag & 1))
    put(row, i.FLAGS + 6 + (facts[f.PACK] - 24) // 12, ONE)
    if switches & f.WITH_TRANSFER and phase <= i.ATTACKED and table == unbeaten:
        put(row, i.FLAGS + 9, ONE)
        put(row, i.EXPECTED + 6, min(ONE, expected(facts, 1 << defender, ranks_of(table))))
    put(row, i.FLAGS + 10, max(0, talon - 24) * 2)


def put_hands(
    row: Row, facts: Facts, hand: Cards, pile: Cards, live: Cards, attacker: int, defender: int
) -> None:
    rival, following = defender or attacker, next_opponent(facts, 0)
    unseen, rivals, others = facts[f.UNSEEN], 0, 0
    put_cards(row, facts, i.MINE, hand, ONE)
    put_cards(row, facts, i.MINE_SHOWN, hand & (facts[f.SHOWN] | pile), ONE)
    for seat in range(1, facts[f.SEATS]):
        known = known_of(facts, seat) | (pile if seat == defender else 0)
        unseen &= ~known
        if seat == rival:
            base, rivals = i.RIVALS, known
        elif are_partners(facts, 0, seat):
            base = i.PARTNERS
        else:
            base, others = i.NEXTS if seat == following else i.OPPONENTS, others | known
        put_cards(row, facts, base, known, ONE)
    put_cards(row, facts, i.UNSEEN, unseen, ONE)
    if facts[f.SEATS] == 2:
        put_for_two(row, facts, hand, rivals, unseen, live)
    if facts[f.TALON]:
        put_cards(row, facts, i.TURNED, 1 << facts[f.TURNED], ONE)
    at = f.EVIDENCE + rival * EVIDENCE_SIZE
    for kind in range(2):
        recent, older = facts[at + kind] & unseen, facts[at + OLD_REFUSED + kind] & unseen
        put_cards(row, facts, i.RIVAL_REFUSED + kind * i.RANKS, recent, ONE)
        put_cards(
            row, facts, i.RIVAL_REFUSED + kind * i.RANKS, older & ~recent, facts[at + OLD_SHARE]
        )
    trump, lowest = facts[f.TRUMP], MOST_CARDS - facts[f.PACK] >> 2
    for rank in range(lowest, i.RANKS):
        first = 4 * (rank - lowest)
        mine, theirs = hand >> first & 15, (rivals >> first & 15).bit_count()
        if mine:
            plain = (mine & ~(1 << trump)).bit_count()
            put(row, i.RANK_MINE + 8 * rank + plain + 4 * (mine >> trump & 1), ONE)
        if theirs:
            put(row, i.RANK_RIVALS + 2 * rank + min(2, theirs) - 1, ONE)
        put(row, i.RANK_OTHERS + rank, ONE // 2 * (others >> first & 15).bit_count())
        put(row, i.RANK_UNSEEN + rank, ONE // 4 * (unseen >> first & 15).bit_count())
        put(row, i.RANK_LIVE + rank, ONE * (live >> first & 1))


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
            put(row, i.RIVAL_COUNT + min(i.SIZES - 1, held), ONE)
        drawn = max(0, min(talon, HAND_SIZE - held))
        talon, held = talon - drawn, held + drawn
        partner = are_partners(facts, 0, seat)
        if drawn and not talon:
            put(row, i.GETS_TURNED + (0 if not seat else 1 if partner else 2), ONE)
        if not seat:
            mine = held
        elif not partner:
            fewest, most = min(fewest, held), max(most, held)
        place = (playing & (1 << seat) - 1).bit_count()
        for again in range(2 if place > 1 and playing >> seat == 1 else 1):
            at = i.PLACES + i.SEAT_INPUTS * (6 if again else place)
            put(row, at + min(i.SIZES - 1, held), ONE)
            put(row, at + i.IS_PARTNER, ONE if seat and partner else 0)
            put(row, at + i.IS_DEFENDER, ONE if seat == defender else 0)
            put(row, at + i.IS_ATTACKER, ONE if seat == attacker else 0)
            put(row, at + i.DRAWS, ONE // 4 * drawn)
            if seat:
                trumps = known & SUIT_CARDS[facts[f.TRUMP]]
                put(row, at + i.KNOWN, ONE // 8 * known.bit_count())
                put(row, at + i.KNOWN_TRUMPS, ONE // 2 * trumps.bit_count())
    put(row, i.TALON_AFTER + min(8, talon), ONE)
    put(row, i.LEAD + 8 + max(-8, min(8, fewest - mine)), ONE)
    if playing.bit_count() > 2:
        put(row, i.LEAD + 25 + max(-8, min(8, most - mine)), ONE)


def put_bout(
    row: Row, facts: Facts, hand: Cards, live: Cards, unbeaten: Cards, attacker: int, defender: int
) -> None:
    trump = facts[f.TRUMP]
    trumps, rival = SUIT_CARDS[trump], 1 << (defender or attacker)
    put(row, i.MY_TRUMPS + min(6, (hand & trumps).bit_count()), ONE)
    put(row, i.EXPECTED, expected(facts, rival, trumps) // 2)
    if live:
        throwers = throwers_from(facts, attacker, attacker, defender)
        put(row, i.EXPECTED + (7 if defender else 1), expected(facts, throwers, live & ~trumps))
        put(row, i.EXPECTED + (8 if defender else 2), expected(facts, throwers, live & trumps))
    if live and defender:
        addable = min(3, (hand & live & ~trumps).bit_count())
        put(row, i.MY_ADDABLE + addable + (4 if hand & live & trumps else 0), ONE)
    if unbeaten:
        beaters = BEATERS[trump][unbeaten.bit_length() - 1]
        if defender:
            put(row, i.EXPECTED + 3, min(ONE, expected(facts, rival, beaters & ~trumps)))
            put(row, i.EXPECTED + 4, min(ONE, expected(facts, rival, beaters)))
            put(row, i.EXPECTED + 5, expected(facts, rival, beaters & ranks_of(hand)) // 2)
        else:
            put(row, i.EXPECTED + 9, ONE if hand & beaters else 0)
