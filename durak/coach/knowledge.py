"""What a seat can tell about the cards, for the facts that reasons rest on."""

from durak.engine.cards import (
    BEATERS,
    NO_CARD,
    SAME_RANK,
    SUIT_CARDS,
    Card,
    Cards,
    Move,
    card_of,
    listed,
    ranks_of,
)
from durak.engine.seating import seating_of
from durak.engine.view import View


def lowest(cards: Cards) -> Card:
    return listed(cards)[0] if cards else NO_CARD


def is_trump(view: View, move: Move) -> bool:
    return card_of(move) >= 0 and card_of(move) & 3 == view.trump


def is_strong(view: View, card: Card) -> bool:
    """A trump, or a queen or better."""
    return card & 3 == view.trump or card >= view.rules.pack - 12


def plain(view: View, cards: Cards) -> Cards:
    return cards & ~SUIT_CARDS[view.trump]


def beaters(view: View, card: Card) -> Cards:
    return BEATERS[view.trump][card]


def mates(view: View, card: Card) -> Cards:
    """The hand's other cards of its rank."""
    return view.hand & SAME_RANK[card] & ~(1 << card)


def can_beat_all(view: View, attacks: tuple[Card, ...], cards: Cards) -> bool:
    """Each attack takes its lowest answer, and an ordinary one before a trump."""
    for attack in attacks:
        if not (answers := cards & beaters(view, attack)):
            return False
        cards ^= 1 << cheapest(view, answers)
    return True


def known_to(view: View, seats: tuple[int, ...]) -> Cards:
    """The cards that one or another of these seats is sure to hold."""
    others = [seat for seat in seats if seat]
    shown = sum(view.shown[seat] for seat in others)
    hidden = sum(view.counts[seat] for seat in others) - shown.bit_count()
    return shown | view.unseen if hidden == view.unseen.bit_count() else shown


def may_hold(view: View, seats: tuple[int, ...]) -> Cards:
    hides = any(view.counts[seat] > view.shown[seat].bit_count() for seat in seats if seat)
    return known_to(view, seats) | (view.unseen if hides else 0)


def is_sure_to_hold(view: View, seat: int, cards: Cards) -> bool:
    """One or another of these."""
    hidden = view.counts[seat] - view.known(seat).bit_count()
    return bool(cards & view.known(seat)) or hidden > (view.unseen & ~cards).bit_count()


def cheapest(view: View, cards: Cards) -> Card:
    return lowest(plain(view, cards) or cards)


def throwers(view: View) -> tuple[int, ...]:
    return seating_of(view.rules, view.playing).roles[view.attacker].throwers


def opponents(view: View) -> tuple[int, ...]:
    return tuple(seat for seat in view.playing if view.rules.side(seat) != view.rules.side(0))


def newly_let_in(view: View, defence: Card) -> Cards:
    """The cards that could be thrown in after this defence, and not before it."""
    if len(view.attacks) >= view.limit or ranks_of(view.table) >> defence & 1:
        return 0
    return SAME_RANK[defence] & may_hold(view, throwers(view))


def may_be_transferred(view: View, attack: Card) -> Cards:
    """The cards with which the defender might pass this attack on."""
    if not view.rules.transfer or view.defences or view.taking:
        return 0
    following = seating_of(view.rules, view.playing).roles[view.defender].defender
    held = view.counts[following] - (following == 0)
    return (
        SAME_RANK[attack] & may_hold(view, (view.defender,)) if held > len(view.attacks) + 1 else 0
    )
