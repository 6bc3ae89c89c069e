"""The network's opinion of each legal move."""

from functools import cache

from durak.bots.network import Network, network_beside
from durak.bots.support import Support
from durak.engine.cards import SWAP, Move, mask
from durak.engine.view import View, determinize, view_of

from .beliefs import NOT_GREEDY, fill_chances
from .features import ROW_SIZE, Facts, describe_after

SUPPORT = Support("anna-1's network", ("transfer", "first_bout_five", "swap", "draws"))


@cache
def shipped_network() -> Network:
    return network_beside(__spec__, "weights.bin")


def facts_of(view: View, not_greedy: int) -> Facts:
    SUPPORT.check(view.rules)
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
        most_attacks=rules.most_attacks(first_bout=False),
        attacking=view.attacking,
        taking=view.taking,
        house_rules=rules.transfer | (not rules.swap) << 1 | (not rules.draws) << 2,
        not_greedy=not_greedy,
    )


def holding_chances(view: View, beliefs: list[int]) -> list[int]:
    chances = [0] * 36
    fill_chances(chances, beliefs, view.unseen, view.counts[1] - view.shown[1].bit_count())
    return chances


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
            values[move] = network.chance(row)
    return values


def best_first(values: dict[Move, int]) -> list[Move]:
    return sorted(values, key=lambda move: -values[move])
