"""A compiled solver, which gives self-play an exact result early, once two seats are left."""

from durak.bots.support import Support
from durak.engine.cards import Card, Cards, ranks_of

from .compiled import Array, kernel
from .rules import beaters, cheapest

# Without transfers, leading one card at a time is always as good, so `several` changes nothing.
SUPPORT = Support(
    "training's solver",
    ("first_bout_five", "swap", "seats", "pack", "teams", "neighbours", "several"),
)
MEMO_SIZE = 1 << 14  # the slot after these holds the nodes left
UNSOLVED = -2
_LEAD, _ANSWER, _THROW = -1, -2, -3


@kernel
def _attacker_wins(
    mine: Cards,
    theirs: Cards,
    table: Cards,
    step: Card,
    room: int,
    most: int,
    trump: int,
    draw_wins: int,
    memo: Array,
) -> bool:
    """`step` is the card to beat, or says what the attacker is about to do."""
    memo[MEMO_SIZE] -= 1
    if memo[MEMO_SIZE] < 0:
        return False
    attack = _ANSWER + 0 * room  # arithmetic keeps Numba from compiling a copy for each constant
    lead, throw = attack + 1, attack - 1
    if step >= 0:
        cards = theirs & beaters(step, trump)
        while cards:
            bit = 1 << cheapest(cards, trump)
            cards ^= bit
            if not _attacker_wins(
                mine, theirs ^ bit, table | bit, attack, room, most, trump, draw_wins, memo
            ):
                return False
        return _attacker_wins(mine, theirs, table, throw, room, most, trump, draw_wins, memo)
    if not mine:
        return bool(theirs or draw_wins or step == _THROW)
    key = 0
    if step == _LEAD:
        if not theirs:
            return False
        key = (mine * 0x1E3779B97F4A7C15 ^ theirs) * 0x3F58476D1CE4E5B9
        key += 8 * most + 2 * trump + draw_wins
        key = (key ^ key >> 29) * 0x14D049BB133111EB & ~1
        if memo[key >> 40 & MEMO_SIZE - 1] & ~1 == key:
            return bool(memo[key >> 40 & MEMO_SIZE - 1] & 1)
        room = min(most, theirs.bit_count())
    cards = mine if step == _LEAD else mine & ranks_of(table) if room else 0
    won = False
    while cards and not won:
        card = cheapest(cards, trump)
        bit = 1 << card
        cards ^= bit
        then = throw if step == _THROW else card
        won = _attacker_wins(
            mine ^ bit, theirs, table | bit, then, room - 1, most, trump, draw_wins, memo
        )
    if step == _LEAD:
        if memo[MEMO_SIZE] >= 0:
            memo[key >> 40 & MEMO_SIZE - 1] = key | won
        return won
    if won:
        return True
    if step == _THROW:
        return _attacker_wins(
            mine, theirs | table, 0 * room, lead, room, most, trump, draw_wins, memo
        )
    return not _attacker_wins(theirs, mine, 0 * room, lead, room, most, trump, 1 - draw_wins, memo)


@kernel
def solve(attacker: Cards, defender: Cards, most: int, trump: int, nodes: int, memo: Array) -> int:
    """1, 0 or -1 for the attacker at the start of a bout, or UNSOLVED.

    `most` is the engine's limit on the attack cards of a bout.
    """
    memo[MEMO_SIZE] = nodes
    zero, result = 0 * nodes, -1
    for draw_wins in range(2):
        if _attacker_wins(
            attacker, defender, zero, zero + _LEAD, zero, most, trump, draw_wins, memo
        ):
            result = 1 - draw_wins
            break
    return UNSOLVED if memo[MEMO_SIZE] < 0 else result
