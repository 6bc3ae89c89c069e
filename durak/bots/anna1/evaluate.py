"""The network's opinion of each legal move."""

from durak.engine.cards import SWAP, Move, mask
from durak.engine.view import View, determinize, view_of

from .beliefs import NOT_GREEDY, fill_chances
from .features import ROW_SIZE, Facts, describe_after
from .network import LOGIT_ONE, shipped_network

SURE = 1 << 16  # winning chances are in 65536ths
_E_TO_MINUS_STEP = 4_294_934_528  # exp(-1 / LOGIT_ONE) in 32 binary places


def facts_of(view: View, not_greedy: int) -> Facts:
    unbeaten, rules = view.unbeaten, view.rules
    return Facts(
        hand=view.hand,
        hand_shown=view.shown[0],
        known=view.shown[1],
        unseen=view.unseen,
        table=view.table,
        unbeaten=mask(unbeaten),
        to_beat=-1 if view.attacking else unbeaten[0],
        turned=view.turned,
        trump=view.trump,
        their_count=view.counts[1],
        talon=view.talon_count,
        attacks=len(view.attacks),
        limit=view.limit,
        attacking=view.attacking,
        taking=view.taking,
        house_rules=rules.transfer | (not rules.swap) << 1 | (not rules.draws) << 2,
        not_greedy=not_greedy,
    )


def holding_chances(view: View, beliefs: list[int]) -> list[int]:
    chances = [0] * 36
    fill_chances(chances, beliefs, view.unseen, view.counts[1] - view.shown[1].bit_count())
    return chances


def _logistic(logit: int) -> int:
    """By repeated squaring, because `math.exp` may differ between platforms in its last bit."""
    steps, base, power = min(abs(logit), 10 * LOGIT_ONE), _E_TO_MINUS_STEP, 1 << 32
    while steps:
        if steps & 1:
            power = power * base >> 32
        base, steps = base * base >> 32, steps >> 1
    chance = (SURE << 32) // (power + (1 << 32))
    return chance if logit >= 0 else SURE - chance


def evaluate(view: View, beliefs: list[int]) -> dict[Move, int]:
    """The winning chance after each legal move. A draw counts as half a win."""
    network, row = shipped_network(), [0] * ROW_SIZE
    facts, chances, values = facts_of(view, beliefs[NOT_GREEDY]), holding_chances(view, beliefs), {}
    for move in view.legal:
        if move == SWAP:
            values[move] = max(
                evaluate(view_of(determinize(view).after(SWAP), 0), beliefs).values()
            )
        else:
            describe_after(row, facts, chances, move)
            values[move] = _logistic(network.logit(row))
    return values


def best_first(values: dict[Move, int]) -> list[Move]:
    return sorted(values, key=lambda move: -values[move])
