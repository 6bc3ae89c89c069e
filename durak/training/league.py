"""Which tables are dealt in training, who sits at them, and how the scripted players play."""

import numpy as np

from durak.bots.anna2 import facts as f
from durak.engine.cards import DONE, MORE, SUIT_CARDS, TAKE, TRANSFER, Move, ranks_of

from . import rules as r
from .compiled import Array, kernel

# Who sits in the seats that are not on seat 0's side. In a MIXED field each seat is any of these.
SELF, ANNA_1, GREEDY, THRIFTY, CARELESS, MIXED = range(6)
FIELDS = ("self", "anna-1", "greedy", "thrifty", "careless", "mixed")
CLASSIC_FIELDS = (0.46, 0.20, 0.30, 0.02, 0.02, 0.0)
TABLE_FIELDS = (0.25, 0.0, 0.45, 0.15, 0.0, 0.15)
# Of each switch, in the order of their bits.
CLASSIC_SWITCHES = (0.07, 0.02, 0.02, 0.0, 0.0, 0.0, 0.02)
TABLE_SWITCHES = (0.40, 0.10, 0.10, 0.20, 0.75, 0.15, 0.05)
TABLE_SEATS = (0.0, 0.0, 0.07, 0.10, 0.28, 0.07, 0.48)


@kernel
def _pick(shares: tuple[float, ...]) -> int:
    roll = np.random.random()
    for index in range(len(shares)):
        roll -= shares[index]
        if roll < 0:
            return index
    return 0


@kernel
def deal(state: Array, players: Array, deck: Array, classic: bool) -> int:
    """Deals a game and seats its players. Returns the field."""
    seats, pack, switches = 2, 36, 0
    for bit in range(7):
        share = CLASSIC_SWITCHES[bit] if classic else TABLE_SWITCHES[bit]
        switches |= (np.random.random() < share) << bit
    if not classic:
        seats, roll = _pick(TABLE_SEATS), np.random.random()
        if roll < (0.45 if seats == 2 else 0.1) and seats <= 4:
            pack = 24
        elif roll > (0.55 if seats in (2, 6) else 0.85):
            pack = 52
        switches &= ~(f.TEAMS if seats in (2, 3, 5) else 0) & ~(f.NEIGHBOURS if seats < 4 else 0)
        switches |= f.SEVERAL if (seats, pack) == (2, 36) else 0
    for index in range(pack):
        other = np.random.randint(0, index + 1)
        deck[index] = deck[other]
        deck[other] = index
    r.deal(state, deck, np.random.randint(0, seats), seats, pack, switches)
    field = _pick(CLASSIC_FIELDS if classic else TABLE_FIELDS)
    for seat in range(seats):
        if field == MIXED:
            drawn = np.random.randint(-1, MIXED)
            players[seat] = drawn if seat and drawn > ANNA_1 else SELF
        else:
            players[seat] = SELF if r.side_of(state, 0) >> seat & 1 else field
    return field


@kernel
def scripted(state: Array, moves: Array, count: int, style: int) -> Move:
    trump, talon, cards, passes, decline = state[f.TRUMP], state[f.TALON], 0, 0, -1
    if style == CARELESS and np.random.random() < 0.15:
        return int(moves[np.random.randint(0, count)])
    for move in moves[:count]:
        if move < TAKE:
            cards |= 1 << move
        elif move < TRANSFER:
            decline = move
        elif move < MORE:
            passes |= 1 << move - TRANSFER
    trumps = SUIT_CARDS[trump]
    if passes and (style != THRIFTY or passes & ~trumps or not cards):
        return TRANSFER + r.cheapest(passes, trump)
    if decline == DONE and talon:
        cards &= ~trumps
    if style == THRIFTY:
        high = 0xFF << state[f.PACK] - 8  # kings and aces
        if decline == DONE and talon and state[f.TAKING]:
            cards &= ~high
        elif decline == TAKE and talon > 8 and state[f.ATTACKS] == 1:
            cards &= ~(high & trumps)
        elif decline == TAKE:
            cards = cards & ~trumps & ranks_of(state[f.TABLE]) or cards
    return r.cheapest(cards, trump) if cards else int(decline)
