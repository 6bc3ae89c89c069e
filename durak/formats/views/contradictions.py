"""What makes a view from outside impossible."""

from itertools import pairwise

from durak.engine.cards import NO_CARD, SAME_RANK, listed
from durak.engine.seating import seating_of
from durak.engine.view import View


def _in_the_cards(view: View) -> str | None:
    turned = (view.turned,) if view.turned != NO_CARD else ()
    piles = (view.hand, *view.shown[1:], view.discards)
    placed = sorted(sum(map(listed, piles), view.attacks + view.defences + turned))
    for card, following in pairwise(placed):
        if card == following:
            return f"{view.rules.notation.name(card)} is in two places"
    if bool(turned) != bool(view.talon_count):
        return '"turned" must be a card while the talon lasts, and null after'
    if turned and view.turned & 3 != view.trump:
        return "the turned card is not a trump"
    if view.shown[0] & ~view.hand:
        return "a card that is shown as this seat's is not in the hand"
    if view.counts[0] != view.hand.bit_count():
        return 'the first of "counts" is not the size of the hand'
    hidden = [
        count - cards.bit_count() for count, cards in zip(view.counts, view.shown, strict=True)
    ]
    if min(hidden) < 0:
        return "more of a seat's cards are shown than it holds"
    total = len(placed) + sum(hidden[1:]) + view.talon_count - len(turned)
    return (
        None if total == view.rules.pack else f"the cards add up to {total}, not {view.rules.pack}"
    )


def _in_the_bout(view: View) -> str | None:
    unbeaten = len(view.attacks) - len(view.defences)
    if unbeaten < 0 or len(view.attacks) > view.limit or (view.taking and not unbeaten):
        return '"attacks", "defences", "taking" and "limit" do not fit together'
    seating = seating_of(view.rules, view.playing)
    if len(seating.sides) < 2:
        return "the game is over"
    roles = seating.roles.get(view.attacker)
    if roles is None or roles.defender != view.defender:
        return '"attacker" does not attack that "defender"'
    if not view.attacks:
        in_turn = view.attacker == 0
    elif not unbeaten or view.taking:
        in_turn = 0 in roles.throwers
    else:
        may_go_on = view.hand & SAME_RANK[view.attacks[0]] and len(view.attacks) < view.limit
        leading = view.rules.several and view.attacker == 0 and not view.defences
        in_turn = view.defender == 0 or bool(leading and may_go_on)
    return None if in_turn else "it is not this seat's turn"


def contradiction(view: View) -> str | None:
    return _in_the_cards(view) or _in_the_bout(view)
