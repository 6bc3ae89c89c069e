"""A compiled copy of the rules, on one row of integers, tested move for move against the engine.

It supports two seats and 36 cards, with transfer, first_bout_five, swap and draws either way.
"""

from durak.bots.anna1.beliefs import note_draw, note_move
from durak.bots.anna1.cards import PACK, SUIT_CARDS
from durak.bots.anna1.features import Facts
from durak.engine.cards import DONE, SWAP, TAKE, TRANSFER, Card, Cards, Move, card_of, ranks_of

from .compiled import Array, kernel

HAND, SHOWN, TABLE, DISCARDS, TRUMP, ATTACKER, MOVER, TAKING = 0, 2, 3, 4, 5, 6, 7, 8
LIMIT, MOST, ATTACK_COUNT, DEFENCE_COUNT, TALON_COUNT, HOUSE, RESULT = range(9, 16)
ATTACKS, TALON, START_COUNT, STARTS = 16, 22, 46, 47  # the talon's first card is the turned one
MAX_STARTS = 64
STATE_SIZE = STARTS + MAX_STARTS
WITH_TRANSFER, NO_SWAP, NO_DRAWS, FIRST_FIVE = 1, 2, 4, 8
PLAYING, DRAWN = -1, 2  # otherwise RESULT is the winner


@kernel
def beaters(card: Card, trump: int) -> Cards:
    higher = 0x111111111 << (card & 3) >> card + 1 << card + 1
    return higher if card & 3 == trump else higher | 0x111111111 << trump


@kernel
def deal(state: Array, deck: Array, first: int, house: int) -> None:
    state[:] = 0
    for index in range(12):
        state[HAND + index // 6] |= 1 << deck[index]
    state[TALON] = deck[12]
    for index in range(1, 24):
        state[TALON + index] = deck[36 - index]
    state[TALON_COUNT], state[TRUMP], state[HOUSE] = 24, deck[12] & 3, house
    state[ATTACKER] = state[MOVER] = first
    state[LIMIT] = state[MOST] = 5 if house & FIRST_FIVE else 6
    state[RESULT] = PLAYING


@kernel
def to_beat(state: Array) -> Card:
    defending = state[MOVER] != state[ATTACKER]
    return int(state[ATTACKS + state[DEFENCE_COUNT]]) if defending else -1


@kernel
def addable(state: Array) -> Cards:
    if not state[TABLE]:
        return PACK
    return ranks_of(state[TABLE]) if state[ATTACK_COUNT] < state[LIMIT] else 0


@kernel
def swappable(state: Array) -> Cards:
    return 1 << int(state[TRUMP]) if state[TALON_COUNT] and not state[HOUSE] & NO_SWAP else 0


@kernel
def legal(state: Array, moves: Array) -> int:
    """Writes the legal moves, in the engine's order, and returns how many there are."""
    hand, attack, count = state[HAND + state[MOVER]], to_beat(state), 0
    cards = hand & (addable(state) if attack < 0 else beaters(attack, state[TRUMP]))
    while cards:
        moves[count] = (cards & -cards).bit_length() - 1
        count += 1
        cards &= cards - 1
    if state[TABLE]:
        moves[count] = DONE if attack < 0 else TAKE
        count += 1
    if (
        attack >= 0
        and state[HOUSE] & WITH_TRANSFER
        and not state[DEFENCE_COUNT]
        and state[HAND + state[ATTACKER]].bit_count() > state[ATTACK_COUNT]
    ):
        for card in range(attack & ~3, (attack & ~3) + 4):
            if hand >> card & 1:
                moves[count] = TRANSFER + card
                count += 1
    if hand & swappable(state):
        moves[count] = SWAP
        count += 1
    return count


@kernel
def play(state: Array, beliefs: Array, move: Move) -> None:
    """Makes a legal move, and notes in `beliefs[seat]` what it gives away about that seat."""
    seat, trump = state[MOVER], state[TRUMP]
    if move <= DONE and state[TALON_COUNT] > 1:
        known = state[HAND + seat] & state[SHOWN]
        attack, six = to_beat(state), swappable(state)
        note_move(beliefs[seat], move, attack, addable(state), trump, known, six)
    if move == DONE:
        _end_bout(state, beliefs)
    elif move == TAKE:
        state[TAKING], state[MOVER] = 1, 1 - seat
    elif move == SWAP:
        state[HAND + seat] ^= 1 << trump | 1 << state[TALON]
        state[SHOWN] |= 1 << state[TALON]
        state[TALON] = trump
    else:
        card = card_of(move)
        state[HAND + seat] ^= 1 << card
        state[TABLE] |= 1 << card
        if move >= TRANSFER:
            state[ATTACKER] = seat
            state[LIMIT] = min(state[MOST], state[HAND + 1 - seat].bit_count())
        if seat == state[ATTACKER]:
            state[ATTACKS + state[ATTACK_COUNT]] = card
            state[ATTACK_COUNT] += 1
        else:
            state[DEFENCE_COUNT] += 1
        defending = state[ATTACK_COUNT] > state[DEFENCE_COUNT] and not state[TAKING]
        state[MOVER] = state[ATTACKER] ^ defending


@kernel
def _end_bout(state: Array, beliefs: Array) -> None:
    attacker = state[ATTACKER]
    if state[TAKING]:
        state[HAND + 1 - attacker] |= state[TABLE]
    else:
        state[DISCARDS] |= state[TABLE]
        state[ATTACKER] = state[MOVER] = 1 - attacker
    state[SHOWN] |= state[TABLE]
    state[TABLE] = state[TAKING] = state[ATTACK_COUNT] = state[DEFENCE_COUNT] = 0
    for seat in (attacker, 1 - attacker):
        drawn = min(state[TALON_COUNT], 6 - state[HAND + seat].bit_count())
        if drawn > 0:
            held = (state[HAND + seat] & ~state[SHOWN]).bit_count()
            note_draw(beliefs[seat], held, drawn, PACK & ~state[SHOWN] & ~(1 << state[TALON]))
            for _ in range(drawn):
                state[TALON_COUNT] -= 1
                state[HAND + seat] |= 1 << state[TALON + state[TALON_COUNT]]
            if not state[TALON_COUNT]:
                state[SHOWN] |= 1 << state[TALON]
    state[MOST] = 6
    state[LIMIT] = min(6, state[HAND + 1 - state[ATTACKER]].bit_count())
    if not state[HAND] and not state[HAND + 1]:
        state[RESULT] = attacker if state[HOUSE] & NO_DRAWS else DRAWN
    elif not state[HAND] or not state[HAND + 1]:
        state[RESULT] = 1 if state[HAND] else 0
    elif state[HOUSE] & WITH_TRANSFER:
        _note_start(state)


@kernel
def _note_start(state: Array) -> None:
    # Among positions with as many discards and talon cards, one hand fixes the other.
    start = state[HAND] | state[ATTACKER] << 36 | state[TALON_COUNT] << 37
    start |= state[DISCARDS].bit_count() << 42 | state[TALON] << 48
    for index in range(min(state[START_COUNT], MAX_STARTS)):
        if state[STARTS + index] == start:
            state[RESULT] = DRAWN
    state[STARTS + state[START_COUNT] % MAX_STARTS] = start
    state[START_COUNT] += 1


@kernel
def facts_of(state: Array, not_greedy: int) -> Facts:
    """What the seat to move knows."""
    seat, talon = state[MOVER], state[TALON_COUNT]
    hand, theirs = state[HAND + seat], state[HAND + 1 - seat]
    known, unbeaten = theirs & state[SHOWN], 0
    for index in range(state[DEFENCE_COUNT], state[ATTACK_COUNT]):
        unbeaten |= 1 << state[ATTACKS + index]
    seen = hand | known | state[TABLE] | state[DISCARDS] | (1 << state[TALON] if talon else 0)
    return Facts(
        hand,
        hand & state[SHOWN],
        known,
        PACK & ~seen,
        state[TABLE],
        unbeaten,
        to_beat(state),
        state[TALON] if talon else -1,
        state[TRUMP],
        theirs.bit_count(),
        talon,
        state[ATTACK_COUNT],
        state[LIMIT],
        1 if seat == state[ATTACKER] else 0,
        state[TAKING],
        state[HOUSE] & 7,
        not_greedy,
    )


@kernel
def cheapest(cards: Cards, trump: int) -> Card:
    cards = cards & ~SUIT_CARDS[trump] or cards
    return (cards & -cards).bit_length() - 1
