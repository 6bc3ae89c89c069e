"""The opponents who play by rules of thumb."""

from durak.bots.solver import quick_solver_move
from durak.bots.view_random import ViewRandom
from durak.engine.cards import (
    BEATERS,
    DONE,
    SAME_RANK,
    SUIT_CARDS,
    SWAP,
    TAKE,
    Card,
    Cards,
    Move,
    card_of,
    is_transfer,
    listed,
    mask,
    ranks_of,
)
from durak.engine.view import View

from .open_hands import as_game_for_two, is_open
from .styles import HeuristicStyle

KING, LOW_TRUMP, HIGH_TRUMP = 14, 18, 26  # worths
EARLY = 10  # cards in the talon


class _Player:
    def __init__(self, view: View, style: HeuristicStyle) -> None:
        self.view, self.style, self.rng = view, style, ViewRandom(view)
        self.cards = sorted((move for move in view.legal if move < TAKE), key=self.worth)

    def worth(self, card: Card) -> int:
        top_rank = self.view.rules.pack // 4 - 1
        return 16 * (card >> 2) // top_rank + (LOW_TRUMP if card & 3 == self.view.trump else 0)

    def _recalled(self, cards: Cards) -> Cards:
        return mask(card for card in listed(cards) if self.rng.percent(self.style.recall))

    def _pick(self, cards: list[Card]) -> Card:
        slips = len(cards) > 1 and self.rng.percent(self.style.picks_second)
        return cards[1] if slips and self.worth(cards[1]) < HIGH_TRUMP else cards[0]

    def lead(self) -> Move:
        view, plain = self.view, ~SUIT_CARDS[self.view.trump]
        partners = view.shown[2::2] if view.rules.teams else ()
        # A partner's cards can follow a lead as well as one's own.
        ours = (view.hand | self._recalled(sum(partners))) & plain
        theirs = self._recalled(view.shown[view.defender])

        def cost(card: Card) -> int:
            mates = (ours & SAME_RANK[card] & ~(1 << card)).bit_count() * self.style.sees_ranks
            met = bool(theirs & plain & BEATERS[view.trump][card])
            passed_on = view.rules.transfer and bool(theirs & SAME_RANK[card])
            return self.worth(card) - 3 * mates + met + 3 * passed_on

        return self._pick(sorted(self.cards, key=cost))

    def throw_in(self) -> Move:
        view, style = self.view, self.style
        if DONE not in view.legal:  # a lead of several, begun by someone else in this seat
            return self.cards[0]
        if not self.cards:
            return DONE
        worth = self.worth(self.cards[0])
        if view.talon_count:
            dearest = style.gives_up_to if view.taking else style.throws_up_to
            keeps = worth > dearest or self.rng.percent(style.misses_throw_in)
        else:  # with others still to attack it, a trump is worth more than one card fewer
            last_cards = not view.hand & ~ranks_of(view.table)
            keeps = worth > style.throws_up_to and len(view.playing) > 2 and not last_cards
        return DONE if keeps else self.cards[0]

    def defend(self) -> Move:
        view, style, cards = self.view, self.style, self.cards
        passes = sorted(filter(is_transfer, view.legal), key=lambda move: self.worth(card_of(move)))
        if passes and (passes[0] & 3 != view.trump or not cards or not view.talon_count):
            return passes[0]
        if not cards or not all(view.hand & BEATERS[view.trump][card] for card in view.unbeaten):
            return TAKE
        worth = self.worth(cards[0])
        if view.talon_count and len(view.attacks) == 1:
            hoards = view.talon_count > EARLY and worth >= style.hoards_from
            if hoards or (worth >= KING and self.rng.percent(style.takes_readily)):
                return TAKE
        # A rank that is already on the table lets nothing new be thrown in.
        out = ranks_of(view.table) * style.sees_ranks
        return self._pick(sorted(cards, key=lambda card: self.worth(card) - 5 * (out >> card & 1)))


def heuristic_move(view: View, style: HeuristicStyle) -> Move:
    if SWAP in view.legal:
        return SWAP
    player = _Player(view, style)
    if not view.attacking:
        move = player.defend()
    else:
        move = player.throw_in() if view.attacks else player.lead()
    if is_open(view) and not view.talon_count and sum(view.counts) <= style.solved_cards:
        return quick_solver_move(
            as_game_for_two(view), [move, *(other for other in view.legal if other != move)]
        )
    return move
