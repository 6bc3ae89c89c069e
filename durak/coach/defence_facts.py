"""What sets two of a defender's moves apart, the most telling first."""

from collections.abc import Iterator

from durak.bots.greedy import cost_of
from durak.engine.cards import (
    SAME_RANK,
    TAKE,
    Card,
    Cards,
    Move,
    card_of,
    is_transfer,
    listed,
    ranks_of,
)
from durak.engine.rules import HAND_SIZE
from durak.engine.seating import seating_of
from durak.engine.view import View

from .attack_facts import kept_set
from .claims import Fact
from .knowledge import (
    beaters,
    can_beat_all,
    cheapest,
    is_strong,
    is_trump,
    known_to,
    lowest,
    mates,
    newly_let_in,
    plain,
    throwers,
)

FEW_CARDS = 5  # on the table. Saving one trump does not explain taking more.


def _that_fit(view: View, cards: Cards) -> int:
    """How many of these the bout has room for."""
    return min(cards.bit_count(), view.limit - len(view.attacks))


def _opened_rank(view: View, better: Move, played: Card) -> Iterator[Fact]:
    """Only if the better move lets in no known card at all, or it would seem safer than it is."""
    known = known_to(view, throwers(view))
    ranks = ranks_of(view.table | (1 << better if better < TAKE else 0))
    if (thrown := newly_let_in(view, played) & known) and not known & ranks:
        card = lowest(thrown)
        if not view.hand & ~(1 << played) & beaters(view, card):
            yield Fact("opens_unbeatable", card)
        elif not is_trump(view, card):  # a trump that can be beaten is no threat
            yield Fact("opens_rank", card)


def _against_taking(view: View, played: Card) -> Iterator[Fact]:
    rest = view.hand & ~(1 << played)
    for card in view.unbeaten[1:]:
        if not rest & beaters(view, card):
            yield Fact("cannot_finish", card)
    yield from _opened_rank(view, TAKE, played)
    if len(view.attacks) < view.limit and len(view.unbeaten) == 1:
        for card in listed(known_to(view, throwers(view)) & ranks_of(view.table | 1 << played)):
            if not rest & beaters(view, card):
                yield Fact("cannot_hold", card)
                break
    later = sum(not plain(view, rest & beaters(view, card)) for card in view.unbeaten[1:])
    if is_trump(view, played) and later:
        yield Fact("needs_trumps", number=1 + later)
    if trumps := view.table & ~plain(view, view.table):
        kind = "two_trumps" if is_trump(view, played) else "takes_trump"
        yield Fact(kind, trumps.bit_length() - 1, number=view.table.bit_count())
    cheap = cheapest(view, view.hand & beaters(view, view.unbeaten[0]))
    if cheap != played and is_strong(view, played):
        yield Fact("dear_beat", cheap, view.unbeaten[0])
    elif is_trump(view, played) and view.table.bit_count() <= FEW_CARDS:
        yield Fact("take_saves_trump")
    for card in view.unbeaten + view.attacks + view.defences:
        if partners := view.hand & SAME_RANK[card]:
            yield Fact("takes_pair", card, lowest(partners))
            break
    if cheap == played and is_strong(view, played) and not is_trump(view, played):
        yield Fact("take_saves_high")
    if thrown := newly_let_in(view, played):
        yield Fact("take_closes", number=_that_fit(view, thrown))


def _between_cards(view: View, better: Card, played: Card) -> Iterator[Fact]:
    if is_trump(view, played) and not is_trump(view, better):
        yield Fact("spends_trump", view.unbeaten[0])
    yield from _opened_rank(view, better, played)
    opened, others = newly_let_in(view, played), newly_let_in(view, better)
    if opened and not others:
        yield Fact("new_rank" if ranks_of(view.table) >> better & 1 else "dead_rank")
    if cost_of(played, view.trump) > cost_of(better, view.trump):
        yield Fact("cheaper_beat", view.unbeaten[0])
    if not mates(view, better):
        yield from kept_set(view, played)
    if opened.bit_count() < others.bit_count() or others & known_to(view, throwers(view)):
        return
    if _that_fit(view, opened) > others.bit_count():
        yield Fact("fewer_matches", number=_that_fit(view, opened))
    if plain(view, opened) and others and better >> 2 > played >> 2:
        yield Fact("dearer_rank")


def _against_transfer(view: View, better: Move, card: Card) -> Iterator[Fact]:
    roles = seating_of(view.rules, view.playing).roles
    receiver = roles[0].defender
    following = roles[receiver].defender
    has_room = view.counts[following] - (following == 0) > len(view.attacks) + 1
    if is_trump(view, card) and not is_trump(view, better):
        yield Fact("transfers_trump")
    if is_transfer(better):
        return
    if has_room and (matches := view.known(receiver) & SAME_RANK[card]):
        yield Fact("transfer_returns", lowest(matches))
    if better == TAKE:
        return
    dearer = cost_of(better, view.trump) - cost_of(card, view.trump)
    # Whoever beats with their last card may be out, and then leads nothing.
    keeps_a_card = view.hand.bit_count() > view.limit - len(view.defences)
    stays = keeps_a_card or view.talon_count > HAND_SIZE * (len(view.playing) - 1)
    if dearer <= 3 and stays and can_beat_all(view, view.unbeaten[1:], view.hand & ~(1 << better)):
        yield Fact("beat_and_lead", view.unbeaten[0])
    if dearer < 0:
        yield Fact("dear_transfer", view.unbeaten[0])


def defence_facts(view: View, better: Move, played: Move) -> Iterator[Fact]:
    if is_transfer(played):
        yield from _against_transfer(view, better, card_of(played))
    elif is_transfer(better):
        yield Fact("transfer", number=len(view.attacks) + 1)
    elif played == TAKE:
        kind = "worth_beating" if is_strong(view, better) else "needless_take"
        if can_beat_all(view, view.unbeaten[1:], view.hand & ~(1 << better)):
            yield Fact(kind, view.unbeaten[0], number=view.table.bit_count())
    elif better == TAKE:
        yield from _against_taking(view, played)
    else:
        yield from _between_cards(view, better, played)
