"""The fact of a position that best sets a better move apart from another."""

from collections.abc import Iterator

from durak.bots.greedy import cost_of
from durak.engine.cards import NO_CARD, SAME_RANK, SUIT_CARDS, SWAP, Card, Move, card_of, listed
from durak.engine.rules import HAND_SIZE
from durak.engine.view import View

from .attack_facts import answers_to, attack_facts
from .claims import Fact
from .defence_facts import defence_facts
from .knowledge import (
    beaters,
    cheapest,
    is_sure_to_hold,
    is_trump,
    known_to,
    lowest,
    mates,
    may_be_transferred,
    may_hold,
    opponents,
    plain,
)
from .support import SUPPORT


def _lost_answers(view: View, card: Card) -> Iterator[Fact]:
    """What this card could beat later, and no card that is left can."""
    if card == NO_CARD:
        return
    rest, theirs = view.hand & ~(1 << card), opponents(view)
    cheap = rest if is_trump(view, card) else rest & ~SUIT_CARDS[view.trump]
    for kind, cards in (
        ("keeps_answer", known_to(view, theirs)),
        ("keeps_cover", may_hold(view, theirs)),
    ):
        for threat in reversed(listed(cards)):
            if beaters(view, threat) >> card & 1 and not beaters(view, threat) & cheap:
                if not is_trump(view, card):
                    yield Fact(kind, threat, card)
                elif is_trump(view, threat) and kind == "keeps_answer":
                    yield Fact("keeps_top_trump", threat, card)


def _of_what_is_kept(view: View, better: Card, played: Card) -> Iterator[Fact]:
    """What is as true of the better card explains nothing."""
    if not is_trump(view, better) or is_trump(view, played):
        shared = {fact.kind for fact in _lost_answers(view, better)}
        yield from (fact for fact in _lost_answers(view, played) if fact.kind not in shared)


def _is_top_of_its_suit(view: View, card: Card) -> bool:
    if card == NO_CARD or is_trump(view, card):
        return False
    return not plain(view, beaters(view, card)) & (view.unseen | may_hold(view, opponents(view)))


def _of_answers(view: View, better: Card, played: Card) -> Iterator[Fact]:
    own, theirs = (answers_to(view, card) for card in (better, played))
    if may_be_transferred(view, better) or may_be_transferred(view, played):
        return
    fewer = theirs.bit_count() - own.bit_count()
    if fewer > 0 and not is_sure_to_hold(view, view.defender, own):
        yield Fact("fewer_answers", number=fewer)
    dear, cheap = cheapest(view, own), cheapest(view, theirs)
    if own and fewer >= 0 and cost_of(dear, view.trump) > cost_of(cheap, view.trump):
        yield Fact("dearer_answer", dear, cheap)


def _against_swap(view: View, better: Card) -> Iterator[Fact]:
    if better != lowest(view.hand & SUIT_CARDS[view.trump]):
        # After a bout that ends, the face-up card may be gone.
        if better != NO_CARD or view.talon_count > HAND_SIZE * len(view.playing):
            yield Fact("early_swap", view.turned)
    elif matches := view.table & SAME_RANK[better] or mates(view, better):
        yield Fact("needless_swap", view.turned, lowest(matches))


def _of_suits(view: View, better: Card, played: Card) -> Iterator[Fact]:
    held, others = ((view.hand & SUIT_CARDS[card & 3]).bit_count() for card in (better, played))
    if held > others and not is_trump(view, better):
        yield Fact("long_suit", number=held)


def facts_on(view: View, better: Move, played: Move) -> Iterator[Fact]:
    """The most telling first. The last is always there, and says only that there is no other."""
    SUPPORT.check(view.rules)
    is_last = not view.talon_count and view.hand.bit_count() == 1
    if better == SWAP:
        yield Fact("swap", view.turned)
    elif played == SWAP:
        yield from _against_swap(view, card_of(better))
    elif is_last and card_of(played) == NO_CARD:
        yield Fact("last_card")
    elif is_last and card_of(better) == NO_CARD and len(opponents(view)) + 1 < len(view.playing):
        yield Fact("leaves_team")
    else:
        yield from (attack_facts if view.attacking else defence_facts)(view, better, played)
        cards = card_of(better), card_of(played)
        yield from _of_what_is_kept(view, *cards)
        is_between_attacks = view.attacking and NO_CARD not in cards
        if is_between_attacks and not view.taking:
            yield from _of_answers(view, *cards)
        is_top = _is_top_of_its_suit(view, cards[1]) and not _is_top_of_its_suit(view, cards[0])
        if is_top and (view.taking or not view.attacking):  # an attack would use its strength now
            yield Fact("keeps_top", cards[1])
        if is_between_attacks:
            yield from _of_suits(view, *cards)
    yield Fact("judgement")
