"""Which tables are dealt in training, who sits at them, and how the scripted players play."""

import numpy as np

from durak.bots.anna2 import facts as f
from durak.engine.cards import DONE, MORE, SUIT_CARDS, TAKE, TRANSFER, Move, ranks_of
from durak.engine.rules import Rules

from . import rules as r
from . import solver
from .compiled import Array, kernel

# Who sits in the seats that are not on seat 0's side. RELEASED is the shipped network, which does
# not learn. In a MIXED lineup each seat is SELF or any of the scripted players.
SELF, RELEASED, GREEDY, THRIFTY, CARELESS, MIXED = range(6)
LINEUPS = ("self", "released", "greedy", "thrifty", "careless", "mixed")
CLASSIC_LINEUPS = (0.46, 0.20, 0.30, 0.02, 0.02, 0.0)
TABLE_LINEUPS = (0.25, 0.0, 0.45, 0.15, 0.0, 0.15)
TABLE_SEATS = (0.0, 0.0, 0.07, 0.10, 0.28, 0.07, 0.48)
# The share of games with each house rule: for the classic network, and for the other.
HOUSE_RULES = {
    Rules(transfer=True): (0.07, 0.40),
    Rules(swap=False): (0.02, 0.10),
    Rules(draws=False): (0.02, 0.10),
    Rules(several=True): (0.0, 0.20),
    Rules(teams=True): (0.0, 0.75),
    Rules(neighbours=True): (0.0, 0.15),
    Rules(first_bout_five=True): (0.02, 0.05),
}
_SWITCHES = tuple(map(r.switches_for, HOUSE_RULES))
_CLASSIC_SHARES, _TABLE_SHARES = zip(*HOUSE_RULES.values(), strict=True)
# A game with any of these switches is played to its end, since the solver does not know them.
UNSOLVABLE = sum(r.switches_for(rules) for rules in HOUSE_RULES if not solver.SUPPORT.covers(rules))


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
    """Deals a game and seats its players. Returns the lineup."""
    seats, pack, switches = 2, 36, 0
    for index in range(len(_SWITCHES)):
        share = _CLASSIC_SHARES[index] if classic else _TABLE_SHARES[index]
        switches |= _SWITCHES[index] if np.random.random() < share else 0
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
    lineup = _pick(CLASSIC_LINEUPS if classic else TABLE_LINEUPS)
    for seat in range(seats):
        if lineup == MIXED:
            drawn = np.random.randint(-1, MIXED)
            players[seat] = drawn if seat and drawn > RELEASED else SELF
        else:
            players[seat] = SELF if r.side_of(state, 0) >> seat & 1 else lineup
    return lineup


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
