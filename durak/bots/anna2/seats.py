"""Who plays against whom, and who holds what, on flat facts that Numba can compile."""

from durak.engine.cards import Cards

from . import facts as f
from .evidence import ONE
from .inputs import Facts


def are_partners(facts: Facts, one: int, other: int) -> bool:
    return one == other or (facts[f.SWITCHES] & f.TEAMS != 0 and (one ^ other) & 1 == 0)


def next_opponent(facts: Facts, seat: int) -> int:
    other = seat
    while are_partners(facts, seat, other) or not facts[f.PLAYING] >> other & 1:
        other = (other + 1) % facts[f.SEATS]
    return other


def throwers_from(facts: Facts, first: int, attacker: int, defender: int) -> int:
    """A bit for each seat that may add cards, from `first` round to just before the attacker."""
    found, seat, beyond = 0, first, next_opponent(facts, defender)
    for step in range(facts[f.SEATS]):
        if step and seat == attacker:
            break
        near = seat in (attacker, beyond) or not facts[f.SWITCHES] & f.NEIGHBOURS
        if near and not are_partners(facts, seat, defender):
            found |= facts[f.PLAYING] & 1 << seat
        seat = (seat + 1) % facts[f.SEATS]
    return found


def known_of(facts: Facts, seat: int) -> Cards:
    shown = facts[f.SHOWN + seat]
    alone = facts[f.UNSEEN].bit_count() == facts[f.COUNTS + seat] - shown.bit_count()
    return shown | facts[f.UNSEEN] if alone else shown


def expected(facts: Facts, seats: int, cards: Cards) -> int:
    """How many of these cards these seats hold, on average, in 32nds."""
    total, unseen = 0, facts[f.UNSEEN]
    for seat in range(1, facts[f.SEATS]):
        if seats >> seat & 1:
            shown = facts[f.SHOWN + seat]
            hidden = ONE * (facts[f.COUNTS + seat] - shown.bit_count())
            total += ONE * (cards & shown).bit_count()
            total += hidden * (cards & unseen).bit_count() // max(1, unseen.bit_count())
    return total
