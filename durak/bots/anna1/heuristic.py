"""Easy and Medium: rules of thumb, with the lapses of a beginner or of a decent home player."""

from typing import NamedTuple

from durak.bots.anna1.solver_position import solver_position
from durak.bots.solver import quick_solver_move
from durak.bots.view_random import ViewRandom
from durak.engine.cards import (
    DONE,
    SAME_RANK,
    SWAP,
    TAKE,
    TRANSFER,
    Card,
    Cards,
    Move,
    listed,
    mask,
    ranks_of,
)
from durak.engine.view import View

from .cards import BEATERS, SUIT_CARDS, price

KING, HIGH_TRUMP = 7, 15  # prices


class Style(NamedTuple):
    """The first five are percentages."""

    recall: int  # remembers a card that the opponent picked up
    misses_throw_in: int
    spends_trump: int  # throws in a low trump while the talon lasts
    takes_readily: int  # takes a small pile rather than part with a good card
    picks_second: int  # leads or beats with the next cheapest card
    solved_cards: int  # works out an ending with this many cards or fewer


EASY = Style(0, 60, 75, 50, 45, 3)
MEDIUM = Style(75, 0, 0, 0, 0, 12)


def _lead(view: View, cards: list[Card], remembered: Cards) -> list[Card]:
    plain = ~SUIT_CARDS[view.trump]

    def cost(card: Card) -> int:
        mates = (view.hand & plain & SAME_RANK[card] & ~(1 << card)).bit_count()
        met = bool(remembered & plain & BEATERS[view.trump][card])
        passed_back = view.rules.transfer and bool(remembered & SAME_RANK[card])
        return 2 * price(card, view.trump) - 3 * mates + met + 3 * passed_back

    return sorted(cards, key=cost)


def _throw_in(view: View, cards: list[Card], style: Style, rng: ViewRandom) -> Move:
    if not cards:
        return DONE
    cost = price(cards[0], view.trump)
    if not view.talon_count:
        return cards[0]
    if cost > 8:
        spends = not view.taking and cost < HIGH_TRUMP and rng.percent(style.spends_trump)
        return cards[0] if spends else DONE
    keeps_high_card = cost >= KING and view.taking
    return DONE if keeps_high_card or rng.percent(style.misses_throw_in) else cards[0]


def _defend(view: View, cards: list[Card], style: Style, rng: ViewRandom) -> Move:
    for move in view.legal:
        if move >= TRANSFER and (move & 3 != view.trump or not cards or not view.talon_count):
            return move
    if not cards:
        return TAKE
    cost, small_pile = price(cards[0], view.trump), len(view.attacks) == 1
    if view.talon_count > 10 and small_pile and cost >= HIGH_TRUMP:
        return TAKE
    if view.talon_count and small_pile and cost >= KING and rng.percent(style.takes_readily):
        return TAKE
    # A rank that is already on the table lets nothing new be thrown in.
    opened = ranks_of(view.table)
    cards.sort(key=lambda card: 2 * price(card, view.trump) - 5 * (opened >> card & 1))
    return _pick(view, cards, style, rng)


def _pick(view: View, cards: list[Card], style: Style, rng: ViewRandom) -> Card:
    slips = len(cards) > 1 and rng.percent(style.picks_second)
    return cards[1] if slips and price(cards[1], view.trump) < HIGH_TRUMP - 2 else cards[0]


def heuristic_move(view: View, style: Style) -> Move:
    if SWAP in view.legal:
        return SWAP
    rng = ViewRandom(view)
    cards = sorted((m for m in view.legal if m < TAKE), key=lambda card: price(card, view.trump))
    if not view.attacking:
        move = _defend(view, cards, style, rng)
    elif view.attacks:
        move = _throw_in(view, cards, style, rng)
    else:
        remembered = mask(c for c in listed(view.shown[1]) if rng.percent(style.recall))
        move = _pick(view, _lead(view, cards, remembered), style, rng)
    if not view.talon_count and view.hand.bit_count() + view.counts[1] <= style.solved_cards:
        return quick_solver_move(
            solver_position(view), [move, *(other for other in view.legal if other != move)]
        )
    return move
