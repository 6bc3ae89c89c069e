"""A view flattened to one list of integers, from which the network's inputs are made."""

from durak.engine.cards import mask
from durak.engine.rules import MOST_SEATS, Rules
from durak.engine.view import View

from .evidence import EVIDENCE_SIZE

HAND, UNSEEN, TABLE, UNBEATEN, TO_BEAT, TURNED, TRUMP, TALON = range(8)
ATTACKS, LIMIT, TAKING, ATTACKER, DEFENDER, PLAYING, SEATS, PACK, SWITCHES = range(8, 17)
# The rest have a place for each seat.
COUNTS = 17
SHOWN = COUNTS + MOST_SEATS
EVIDENCE = SHOWN + MOST_SEATS
FACTS_SIZE = EVIDENCE + MOST_SEATS * EVIDENCE_SIZE

WITH_TRANSFER, NO_SWAP, NO_DRAWS, SEVERAL, TEAMS, NEIGHBOURS, FIRST_FIVE = (
    1 << n for n in range(7)
)


def switches_of(rules: Rules) -> int:
    changed = rules.transfer, not rules.swap, not rules.draws, rules.several, rules.teams
    return sum(on << n for n, on in enumerate((*changed, rules.neighbours, rules.first_bout_five)))


def facts_of(view: View, evidence: list[int]) -> list[int]:
    seats, facts = view.rules.seats, [0] * FACTS_SIZE
    facts[:COUNTS] = (
        *(view.hand, view.unseen, view.table, mask(view.unbeaten)),
        *(-1 if view.attacking else view.unbeaten[0], view.turned, view.trump, view.talon_count),
        *(len(view.attacks), view.limit, int(view.taking), view.attacker, view.defender),
        *(mask(view.playing), seats, view.rules.pack, switches_of(view.rules)),
    )
    facts[COUNTS : COUNTS + seats] = view.counts
    facts[SHOWN : SHOWN + seats] = view.shown
    facts[EVIDENCE:] = evidence
    return facts
