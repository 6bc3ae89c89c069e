"""A view flattened to one list of integers, from which the network's inputs are made."""

from functools import cache

from durak.bots.support import Support
from durak.engine.cards import mask
from durak.engine.rules import MOST_SEATS, Rules
from durak.engine.view import View

from .evidence import EVIDENCE_SIZE

HAND, UNSEEN, TABLE, UNBEATEN, TO_BEAT, TURNED, TRUMP, TALON = range(8)
ATTACKS, LIMIT, TAKING, ATTACKER, DEFENDER, PLAYING, SEATS, PACK, SWITCHES = range(8, 17)
MOST = 17  # attack cards, in any bout after the first
# The rest have a place for each seat.
COUNTS = 18
SHOWN = COUNTS + MOST_SEATS
EVIDENCE = SHOWN + MOST_SEATS
FACTS_SIZE = EVIDENCE + MOST_SEATS * EVIDENCE_SIZE

# SWITCHES has a bit for each of these rules, set where it differs from classic.
SWITCH_RULES = ("transfer", "swap", "draws", "several", "teams", "neighbours", "first_bout_five")
WITH_TRANSFER, NO_SWAP, NO_DRAWS, SEVERAL, TEAMS, NEIGHBOURS = (1 << n for n in range(6))
SUPPORT = Support("anna-2's network", ("seats", "pack", *SWITCH_RULES))


@cache
def switches_of(rules: Rules) -> int:
    SUPPORT.check(rules)
    return sum(1 << bit for bit, name in enumerate(SWITCH_RULES) if name in rules.changes)


def facts_of(view: View, evidence: list[int]) -> list[int]:
    seats, facts = view.rules.seats, [0] * FACTS_SIZE
    facts[:COUNTS] = (
        *(view.hand, view.unseen, view.table, mask(view.unbeaten)),
        *(-1 if view.attacking else view.unbeaten[0], view.turned, view.trump, view.talon_count),
        *(len(view.attacks), view.limit, int(view.taking), view.attacker, view.defender),
        *(mask(view.playing), seats, view.rules.pack, switches_of(view.rules)),
        view.rules.most_attacks(first_bout=False),
    )
    facts[COUNTS : COUNTS + seats] = view.counts
    facts[SHOWN : SHOWN + seats] = view.shown
    facts[EVIDENCE:] = evidence
    return facts
