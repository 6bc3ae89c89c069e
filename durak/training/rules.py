"""A compiled copy of the rules, on one row of integers, tested move for move against the engine.

The row starts with the fields of `facts`, so that the functions of `seats` read it too.
"""

import numpy as np

from durak.bots.anna2 import facts as f
from durak.bots.anna2.evidence import EVIDENCE_SIZE, note_draw, note_move
from durak.bots.anna2.facts import (
    ATTACKER,
    ATTACKS,
    DEFENDER,
    EVIDENCE,
    LIMIT,
    PACK,
    PLAYING,
    SEATS,
    SWITCHES,
    TABLE,
    TAKING,
    TALON,
    TRUMP,
)
from durak.bots.anna2.seats import are_partners, next_opponent, throwers_from
from durak.bots.support import Support
from durak.engine.cards import (
    DONE,
    MORE,
    MOST_CARDS,
    SUIT_CARDS,
    SWAP,
    TAKE,
    TRANSFER,
    Card,
    Cards,
    Move,
    ranks_of,
)
from durak.engine.game import STALL
from durak.engine.rules import CLASSIC, HAND_SIZE, MOST_SEATS, Rules

from .compiled import Array, kernel

SUPPORT = Support(
    "training's copy of the rules",
    (
        *("transfer", "first_bout_five", "swap", "draws"),
        *("seats", "pack", "teams", "neighbours", "several"),
    ),
)


def switches_for(rules: Rules) -> int:
    """What `deal` takes for these rules."""
    SUPPORT.check(rules)
    return f.switches_of(rules)


def _limits(switches: int) -> list[int]:
    changed = [name for bit, name in enumerate(f.SWITCH_RULES) if switches >> bit & 1]
    rules = Rules(**{name: not getattr(CLASSIC, name) for name in changed})
    return [rules.most_attacks(first_bout=first) for first in (True, False)]


# Compiled code cannot ask the engine, so its limits are looked up: the first bout's, and the rest.
_LIMITS = np.array([_limits(switches) for switches in range(1 << len(f.SWITCH_RULES))])

SHOWN, DISCARDS, MOVER, MOST_NOW, DEFENCES, IDLE, DURAKS, START_COUNT = range(
    f.FACTS_SIZE, f.FACTS_SIZE + 8
)
HANDS = START_COUNT + 1
ATTACK_CARDS = HANDS + MOST_SEATS
TALON_CARDS = ATTACK_CARDS + int(_LIMITS.max())  # the turned card is first
STARTS, MAX_STARTS = TALON_CARDS + MOST_CARDS - 2 * HAND_SIZE, 64
STATE_SIZE = STARTS + MAX_STARTS
NOT_OVER = -1  # otherwise DURAKS has a bit for each
MAX_MOVES = 2 * MOST_CARDS


@kernel
def beaters(card: Card, trump: int) -> Cards:
    higher = 0x1111111111111 << (card & 3) >> card + 1 << card + 1
    return higher if card & 3 == trump else higher | 0x1111111111111 << trump


@kernel
def cheapest(cards: Cards, trump: int) -> Card:
    cards = cards & ~SUIT_CARDS[trump] or cards
    return (cards & -cards).bit_length() - 1


@kernel
def deal(state: Array, deck: Array, first: int, seats: int, pack: int, switches: int) -> None:
    state[:] = 0
    dealt = HAND_SIZE * seats
    for index in range(dealt):
        state[HANDS + index // HAND_SIZE] |= 1 << deck[index]
    turned = deck[min(dealt, pack - 1)]
    state[TALON], state[TALON_CARDS], state[TRUMP] = pack - dealt, turned, turned & 3
    for index in range(1, pack - dealt):
        state[TALON_CARDS + index] = deck[pack - index]
    state[SHOWN] = 0 if state[TALON] else 1 << turned
    state[SEATS], state[PACK], state[SWITCHES] = seats, pack, switches
    state[PLAYING], state[DURAKS] = (1 << seats) - 1, NOT_OVER
    state[MOST_NOW], state[f.MOST] = _LIMITS[switches, 0], _LIMITS[switches, 1]
    _attack_from(state, first)
    state[MOVER] = first
    _note_start(state)


@kernel
def _attack_from(state: Array, attacker: int) -> None:
    state[ATTACKER], state[DEFENDER] = attacker, next_opponent(state, attacker)
    state[LIMIT] = min(state[MOST_NOW], state[HANDS + state[DEFENDER]].bit_count())


@kernel
def to_beat(state: Array) -> Card:
    return int(state[ATTACK_CARDS + state[DEFENCES]]) if state[MOVER] == state[DEFENDER] else -1


@kernel
def addable(state: Array) -> Cards:
    if not state[TABLE]:
        return (1 << MOST_CARDS) - 1
    return ranks_of(state[TABLE]) if state[ATTACKS] < state[LIMIT] else 0


@kernel
def _write(moves: Array, count: int, base: int, cards: Cards) -> int:
    while cards:
        moves[count] = base + (cards & -cards).bit_length() - 1
        count += 1
        cards &= cards - 1
    return count


@kernel
def legal(state: Array, moves: Array) -> int:
    """Writes the legal moves, in the engine's order, and returns how many there are."""
    hand, attack, switches = state[HANDS + state[MOVER]], to_beat(state), state[SWITCHES]
    cards = hand & (addable(state) if attack < 0 else beaters(attack, state[TRUMP]))
    count = _write(moves, 0, 0, cards)
    half_led = attack < 0 and state[ATTACKS] > state[DEFENCES] and not state[TAKING]
    if state[TABLE] and not half_led:
        moves[count] = DONE if attack < 0 else TAKE
        count += 1
    elif switches & f.SEVERAL and state[ATTACKS] + 1 < state[LIMIT]:
        for first in range(0, MOST_CARDS, 4):
            if (cards >> first & 15).bit_count() > 1:
                count = _write(moves, count, MORE, cards & 15 << first)
    if attack >= 0 and switches & f.WITH_TRANSFER and not state[DEFENCES]:
        beyond = state[HANDS + next_opponent(state, state[DEFENDER])]
        if beyond.bit_count() > state[ATTACKS]:
            count = _write(moves, count, TRANSFER, hand & 15 << (attack & ~3))
    if hand >> state[TRUMP] & 1 and state[TALON] and not (half_led or switches & f.NO_SWAP):
        moves[count] = SWAP
        count += 1
    return count


@kernel
def play(state: Array, move: Move) -> None:
    seat, trump = state[MOVER], state[TRUMP]
    at, shown = EVIDENCE + seat * EVIDENCE_SIZE, state[HANDS + seat] & state[SHOWN]
    note_move(state, at, move, to_beat(state), addable(state), trump, shown)
    if move == DONE:
        later = throwers_from(state, seat, state[ATTACKER], state[DEFENDER]) & ~(1 << seat)
        if later:
            later = later >> seat << seat or later
            state[MOVER] = (later & -later).bit_length() - 1
        else:
            _end_bout(state)
    elif move == TAKE:
        state[TAKING], state[MOVER] = 1, state[ATTACKER]
    elif move == SWAP:
        state[HANDS + seat] ^= 1 << trump | 1 << state[TALON_CARDS]
        state[SHOWN] |= 1 << state[TALON_CARDS]
        state[TALON_CARDS] = trump
    else:
        card = move & 63
        state[HANDS + seat] ^= 1 << card
        state[TABLE] |= 1 << card
        if TRANSFER <= move < MORE:
            _attack_from(state, seat)
        if seat == state[DEFENDER]:
            state[DEFENCES] += 1
            state[MOVER] = state[ATTACKER] if state[DEFENCES] == state[ATTACKS] else seat
        else:
            state[ATTACK_CARDS + state[ATTACKS]] = card
            state[ATTACKS] += 1
            state[MOVER] = seat if state[TAKING] or move >= MORE else state[DEFENDER]


@kernel
def _draw(state: Array, seat: int) -> None:
    drawn = min(state[TALON], HAND_SIZE - state[HANDS + seat].bit_count())
    if drawn > 0:
        kept = (state[HANDS + seat] & ~state[SHOWN]).bit_count()
        note_draw(state, EVIDENCE + seat * EVIDENCE_SIZE, kept, drawn)
        for _ in range(drawn):
            state[TALON] -= 1
            state[HANDS + seat] |= 1 << state[TALON_CARDS + state[TALON]]
        if not state[TALON]:
            state[SHOWN] |= 1 << state[TALON_CARDS]


@kernel
def side_of(state: Array, seat: int) -> int:
    """A bit for each of its seats."""
    seats = 0x15 << (seat & 1) if state[SWITCHES] & f.TEAMS else 1 << seat
    return seats & (1 << int(state[SEATS])) - 1


@kernel
def _end_bout(state: Array) -> None:
    seats, defender, took, talon = state[SEATS], state[DEFENDER], state[TAKING], state[TALON]
    state[HANDS + defender if took else DISCARDS] |= state[TABLE]
    state[SHOWN] |= state[TABLE] if took else 0
    state[TABLE] = state[TAKING] = state[ATTACKS] = state[DEFENCES] = 0
    for turn in range(seats):
        if (state[ATTACKER] + turn) % seats != defender:
            _draw(state, (state[ATTACKER] + turn) % seats)
    _draw(state, defender)
    playing = 0
    for seat in range(seats):
        playing |= (1 if state[HANDS + seat] else 0) << seat
    if not playing:
        state[DURAKS] = side_of(state, defender) if state[SWITCHES] & f.NO_DRAWS else 0
        return
    side = side_of(state, playing.bit_length() - 1)
    if not playing & ~side:
        state[DURAKS] = side
        return
    state[PLAYING], state[MOST_NOW], attacker = playing, state[f.MOST], defender
    if took:
        attacker = next_opponent(state, defender)
    else:
        partners = playing & side_of(state, defender)
        while not playing >> attacker & 1 or (
            partners and not are_partners(state, attacker, defender)
        ):
            attacker = (attacker + 1) % seats
    _attack_from(state, attacker)
    state[MOVER] = attacker
    state[IDLE] = state[IDLE] + 1 if took and talon == state[TALON] else 0
    _note_start(state)


@kernel
def _note_start(state: Array) -> None:
    if state[SEATS] > 2:
        state[DURAKS] = 0 if state[IDLE] == STALL else NOT_OVER
        return
    # While no card is drawn or discarded, one hand fixes the other.
    start = state[HANDS] | state[ATTACKER] << 52 | state[TALON_CARDS] << 53
    state[START_COUNT] *= min(1, state[IDLE])
    for index in range(min(state[START_COUNT], MAX_STARTS)):
        if state[STARTS + index] == start:
            state[DURAKS] = 0
    state[STARTS + state[START_COUNT] % MAX_STARTS] = start
    state[START_COUNT] += 1


@kernel
def fill_facts(facts: Array, state: Array) -> None:
    """What the seat to move knows."""
    me, seats, talon = state[MOVER], state[SEATS], state[TALON]
    facts[:] = 0
    for field in (TABLE, TRUMP, TALON, ATTACKS, LIMIT, f.MOST, TAKING, SEATS, PACK, SWITCHES):
        facts[field] = state[field]
    seen = state[HANDS + me] | state[SHOWN] | state[TABLE] | state[DISCARDS]
    facts[f.HAND], facts[f.TO_BEAT] = state[HANDS + me], to_beat(state)
    facts[f.TURNED] = state[TALON_CARDS] if talon else -1
    facts[f.UNSEEN] = (1 << state[PACK]) - 1 & ~seen & ~(1 << state[TALON_CARDS])
    for index in range(state[DEFENCES], state[ATTACKS]):
        facts[f.UNBEATEN] |= 1 << state[ATTACK_CARDS + index]
    facts[ATTACKER] = (state[ATTACKER] + seats - me) % seats
    facts[DEFENDER] = (state[DEFENDER] + seats - me) % seats
    for place in range(seats):
        seat = (me + place) % seats
        facts[PLAYING] |= (state[PLAYING] >> seat & 1) << place
        facts[f.COUNTS + place] = state[HANDS + seat].bit_count()
        facts[f.SHOWN + place] = state[HANDS + seat] & state[SHOWN]
        for index in range(EVIDENCE_SIZE):
            facts[EVIDENCE + place * EVIDENCE_SIZE + index] = state[
                EVIDENCE + seat * EVIDENCE_SIZE + index
            ]
