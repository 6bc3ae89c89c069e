"""What sets two of an attacker's moves apart, the most telling first."""

from collections.abc import Iterator

from durak.bots.greedy import cost_of
from durak.engine.cards import DONE, MORE, SAME_RANK, Card, Move, card_of, listed
from durak.engine.rules import HAND_SIZE
from durak.engine.view import View

from .claims import Fact
from .knowledge import (
    beaters,
    cheapest,
    is_strong,
    is_trump,
    known_to,
    lowest,
    mates,
    may_be_transferred,
    may_hold,
    opponents,
    plain,
    throwers,
)


def answers_to(view: View, attack: Card) -> int:
    """The cards with which the defender might beat it or pass it on."""
    return beaters(view, attack) & may_hold(view, (view.defender,)) | may_be_transferred(
        view, attack
    )


def kept_set(view: View, played: Card) -> Iterator[Fact]:
    if plain(view, others := mates(view, played)):
        yield Fact("keeps_pair", played, number=others.bit_count() + 1)


def _is_hard_to_beat(view: View, attack: Card) -> bool:
    """Whether the defender is less likely than not to hold a higher card of its suit."""
    higher, seat = plain(view, beaters(view, attack)), view.defender
    hidden = view.counts[seat] - view.known(seat).bit_count()
    unseen = view.unseen.bit_count()
    return (
        not higher & view.known(seat) and 2 * hidden * (higher & view.unseen).bit_count() <= unseen
    )


def _between_cards(view: View, better: Card, played: Card) -> Iterator[Fact]:
    is_lead, held = not view.attacks, view.known(view.defender)
    if is_trump(view, played) and not is_trump(view, better):
        yield Fact("gives_trump")
    if not view.taking:
        own, theirs = answers_to(view, better), answers_to(view, played)
        if theirs and not own:
            yield Fact("unbeatable")
        if (passes := may_be_transferred(view, played) & held) and not may_be_transferred(
            view, better
        ) & held:
            yield Fact("transferable", lowest(passes))
        if (
            is_lead
            and view.limit > 1
            and not mates(view, played)
            and (more := plain(view, mates(view, better)))
        ):
            yield Fact("follow_up", lowest(more))
        if not is_trump(view, better) and not may_be_transferred(view, better):
            in_suit = plain(view, theirs & beaters(view, played))
            if in_suit and not plain(view, own):
                yield Fact("needs_trump", lowest(in_suit & held or in_suit))
            if (cheap := plain(view, held & beaters(view, played))) and _is_hard_to_beat(
                view, better
            ):
                yield Fact("known_answer", lowest(cheap))
    if cost_of(played, view.trump) > cost_of(better, view.trump):
        yield Fact("sheds_lower")
    friends = known_to(view, throwers(view))
    if (
        is_lead
        and view.limit > 1
        and not friends & SAME_RANK[played]
        and (more := friends & SAME_RANK[better])
    ):
        yield Fact("others_follow", lowest(more))
    if is_lead and not mates(view, better):
        yield from kept_set(view, played)
    if is_lead and view.limit > 1 and (more := mates(view, better)):
        if not mates(view, played):
            yield Fact("follow_up", lowest(more))
        elif more.bit_count() > mates(view, played).bit_count():
            yield Fact("bigger_set", number=more.bit_count() + 1)
        elif plain(view, more) and not plain(view, mates(view, played)):
            yield Fact("trump_match", lowest(plain(view, more)), lowest(mates(view, played)))


def _most_drawn_first(view: View) -> int:
    """By the attackers who draw before seat 0."""
    short = sum(max(0, HAND_SIZE - view.counts[seat]) for seat in throwers(view) if seat)
    return view.attacker and short + view.limit - len(view.attacks)


def _against_stopping(view: View, better: Card) -> Iterator[Fact]:
    need = HAND_SIZE - view.hand.bit_count()
    if not view.taking and not answers_to(view, better):
        yield Fact("forces_take", number=view.table.bit_count() + 1)
    is_next = view.attacker == 0 and view.rules.seats == 2 and need + 1 == view.talon_count > 0
    may_swap = view.rules.swap and may_hold(view, (view.defender,)) >> view.trump & 1
    if is_next and not may_swap and cost_of(view.turned, view.trump) > cost_of(better, view.trump):
        yield Fact("draws_turned")
    if not is_strong(view, better):
        yield Fact("pile_on" if view.taking else "throw_in", better)
    if not view.talon_count:
        yield Fact("race", number=view.hand.bit_count())
    if not view.taking:
        if (answers := answers_to(view, better)) and not may_be_transferred(view, better):
            is_costly = not is_trump(view, better) and not plain(view, answers)
            answer, pile = cheapest(view, answers), view.table.bit_count() + 1
            yield Fact("costs_trump") if is_costly else Fact("presses", answer, number=pile)
    elif need >= 0 and view.talon_count > need + _most_drawn_first(view):
        yield Fact("fresh_card")


def _gives_turned(view: View) -> bool:
    """Whether one more card, once beaten, has the defender draw the last of the talon."""
    own, theirs = (max(0, HAND_SIZE - count) for count in view.counts[:2])
    more, others = (max(0, HAND_SIZE + 1 - count) for count in view.counts[:2])
    return view.rules.seats == 2 and max(own + theirs, more) < view.talon_count <= more + others


def _for_stopping(view: View, played: Card) -> Iterator[Fact]:
    answers = 0 if view.taking else answers_to(view, played)
    if answers and not view.talon_count and view.counts[view.defender] == 1:
        yield Fact("lets_out")
    best = max(listed(view.table | 1 << played), key=lambda card: cost_of(card, view.trump))
    if not view.taking and not answers and is_strong(view, best):
        yield Fact("gives_pile", best)
    if view.taking and is_strong(view, played):
        yield Fact("gives_strong")
    elif is_trump(view, played):
        yield Fact("throws_trump")
    elif is_strong(view, played):
        threats = view.unseen | may_hold(view, opponents(view))
        if any(beaters(view, card) >> played & 1 for card in listed(threats)):
            yield Fact("wastes_strong")
    if answers and _gives_turned(view):
        yield Fact("gives_turned", view.turned)
    if cheap := plain(view, answers & view.known(view.defender)):
        yield Fact("frees_card", lowest(cheap))
    if len(view.attacks) + 1 == view.limit:  # or the rest of its rank could follow it
        yield from kept_set(view, played)
    matches = (view.table | view.known(view.defender)) & SAME_RANK[played]
    if view.taking and matches.bit_count() == 1:
        yield Fact("gives_pair", lowest(matches))
    elif answers and view.talon_count <= 1:
        yield Fact("helps_defender", number=view.counts[view.defender])
    ordinary = plain(view, view.hand)
    if ordinary >> played & 1 and ordinary.bit_length() - 1 >> 2 == played >> 2:
        yield Fact("gives_highest", played)


def attack_facts(view: View, better: Move, played: Move) -> Iterator[Fact]:
    if played == DONE:
        yield from _against_stopping(view, card_of(better))
    elif better == DONE:
        yield from _for_stopping(view, played)
    elif card_of(better) == (card := card_of(played)):
        yield Fact(
            "lead_together" if better >= MORE else "lead_singly", card, lowest(mates(view, card))
        )
    else:
        yield from _between_cards(view, card_of(better), card_of(played))
