"""One game: whose turn it is, what is legal, and what a move does."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from .cards import (
    BEATERS,
    BITS,
    DONE,
    MORE,
    SAME_RANK,
    SUIT_CARDS,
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
from .outcome import Outcome, Reason
from .refusal import refuse
from .rules import CLASSIC, HAND_SIZE, Rules
from .seating import seating_of

BoutStart: TypeAlias = tuple[tuple[Cards, ...], tuple[Card, ...], int]  # hands, talon, attacker
STALL = 30  # at three seats or more, so many bouts in a row without progress are a draw
_TAKE: tuple[Move, ...] = (TAKE,)
_DONE: tuple[Move, ...] = (DONE,)


class Game:
    __slots__ = (
        *("rules", "trump", "first_turned", "hands", "talon", "discards", "shown", "swappable"),
        *("seating", "roles", "attacker", "defender", "mover", "first_bout", "limit"),
        *("attacks", "defences", "table", "ranks", "taking"),
        *("history", "legal", "over", "outcome"),
        *("_transfer", "_several", "_can_circle", "_most", "_idle_bouts", "_starts"),
    )

    def __init__(
        self,
        hands: Sequence[Cards],
        talon: Sequence[Card],
        trump: int,
        attacker: int,
        rules: Rules = CLASSIC,
        *,
        attacks: tuple[Card, ...] = (),
        defences: tuple[Card, ...] = (),
        taking: bool = False,
        mover: int | None = None,
        limit: int | None = None,
        first_bout: bool = False,
        playing: tuple[int, ...] | None = None,
        shown: Cards = 0,
        first_turned: Card | None = None,
        bout_starts: Iterable[BoutStart] | None = None,
    ) -> None:
        """Any position. Cards that are not given are out of play.

        The talon is drawn from the front, and its last card is the turned one. A seat that has
        played its last card is still `playing` until the bout ends.
        """
        self.rules, self.trump = rules, trump
        self.hands, self.talon = list(hands), tuple(talon)
        self.first_turned = (
            (talon[-1] if talon else trump) if first_turned is None else first_turned
        )
        self.attacks, self.defences, self.taking = attacks, defences, taking
        self.table = mask(attacks + defences)
        self.ranks = self.table and ranks_of(self.table)  # every card of a rank on the table
        self.discards: Cards = (1 << rules.pack) - 1 - sum(hands) - mask(talon) - self.table
        self.shown = shown  # cards whose arrival in a hand everyone saw
        self.swappable: Cards = 1 << trump if talon and rules.swap else 0
        if playing is None:
            playing = tuple([seat for seat, hand in enumerate(hands) if hand or seat == attacker])
        self.seating, self.first_bout = seating_of(rules, playing), first_bout
        self._attack_from(attacker)
        if limit is not None:
            self.limit = limit
        if mover is None:
            mover = self.defender if len(attacks) > len(defences) and not taking else attacker
        self.mover = mover
        self.history: list[tuple[int, Move]] = []
        self.outcome: Outcome | None = None
        self.over, self._idle_bouts = False, 0
        # A slot is quicker to read than a field of the rules.
        self._transfer, self._several = rules.transfer, rules.several
        self._can_circle = rules.transfer or rules.seats > 2
        self._most = rules.most_attacks(first_bout=False)
        if bout_starts is None:
            bout_starts = [self.bout_start()] if rules.transfer and not attacks else ()
        # An ordered set, so that looking for a repetition costs the same however long the game.
        self._starts = dict.fromkeys(bout_starts)
        self.legal: tuple[Move, ...] = self.find_legal()

    @classmethod
    def deal(
        cls,
        deck: Sequence[Card],
        first: int | None = None,
        rules: Rules = CLASSIC,
        last: Card | None = None,
    ) -> "Game":
        """With no talon, `last` sets trumps in place of the last card dealt."""
        dealt = HAND_SIZE * rules.seats
        hands = [mask(deck[start : start + HAND_SIZE]) for start in range(0, dealt, HAND_SIZE)]
        talon = (*deck[dealt + 1 :], *deck[dealt : dealt + 1])
        turned = talon[-1] if talon else deck[-1] if last is None else last
        if first is None:
            trumps = sum(hands) & SUIT_CARDS[turned & 3]
            first = next((seat for seat, hand in enumerate(hands) if hand & trumps & -trumps), 0)
        shown = 0 if talon else 1 << turned
        return cls(
            hands,
            talon,
            turned & 3,
            first,
            rules,
            first_bout=True,
            shown=shown,
            first_turned=turned,
        )

    def copy(self) -> "Game":
        clone = Game.__new__(Game)
        # Spelled out because searches copy games by the thousand.
        clone.rules, clone.trump, clone.first_turned = self.rules, self.trump, self.first_turned
        clone.hands, clone.talon, clone.discards = self.hands[:], self.talon, self.discards
        clone.shown, clone.swappable, clone.seating = self.shown, self.swappable, self.seating
        clone.roles, clone.attacker, clone.defender = self.roles, self.attacker, self.defender
        clone.mover, clone.first_bout, clone.limit = self.mover, self.first_bout, self.limit
        clone.attacks, clone.defences, clone.taking = self.attacks, self.defences, self.taking
        clone.table, clone.ranks, clone.legal = self.table, self.ranks, self.legal
        clone.history, clone.over, clone.outcome = self.history[:], self.over, self.outcome
        clone._transfer, clone._several, clone._starts = (
            self._transfer,
            self._several,
            {**self._starts},
        )
        clone._can_circle, clone._most = self._can_circle, self._most
        clone._idle_bouts = self._idle_bouts
        return clone

    def after(self, move: Move) -> "Game":
        clone = self.copy()
        clone.play(move)
        return clone

    def bout_start(self) -> BoutStart:
        return tuple(self.hands), self.talon, self.attacker

    @property
    def bout_starts(self) -> tuple[BoutStart, ...]:
        """The positions that could come round again and may not, oldest first."""
        return tuple(self._starts)

    def forget_positions(self) -> None:
        self._starts.clear()

    @property
    def leading(self) -> bool:
        """Whether a lead of several cards is half made."""
        unbeaten = len(self.attacks) > len(self.defences)
        return unbeaten and not self.taking and self.mover != self.defender

    def find_legal(self) -> tuple[Move, ...]:
        hand, attacks = self.hands[self.mover], self.attacks
        if self.mover == self.defender:
            cards = hand & BEATERS[self.trump][attacks[len(self.defences)]]
            moves = listed(cards) + _TAKE if cards else _TAKE
            if self._transfer and self._may_transfer():
                moves += tuple(TRANSFER + card for card in listed(hand & self.ranks))
        elif not attacks:
            moves = self._leads(hand) if self._several else listed(hand)
        elif (cards := hand & self.ranks) and len(attacks) < self.limit:
            if self._several and self.leading:
                return self._leads(cards)
            moves = listed(cards) + _DONE
        else:
            moves = _DONE
        return moves + (SWAP,) if hand & self.swappable else moves

    def _leads(self, cards: Cards) -> tuple[Move, ...]:
        room = len(self.attacks) + 1 < self.limit
        paired = [card for card in listed(cards) if cards & SAME_RANK[card] != 1 << card]
        return listed(cards) + tuple(MORE + card for card in paired if room)

    def _may_transfer(self) -> bool:
        next_defender = self.seating.roles[self.defender].defender
        return not self.defences and self.hands[next_defender].bit_count() > len(self.attacks)

    def play(self, move: Move) -> None:
        if move not in self.legal:
            raise refuse(self, move)
        seat = self.mover
        self.history.append((seat, move))
        if move < TAKE:
            bit = BITS[move]
            self.hands[seat] ^= bit
            self.table |= bit
            self.ranks |= SAME_RANK[move]
            if seat == self.defender:
                self.defences += (move,)
                if len(self.defences) == len(self.attacks):
                    self.mover = self.attacker
            else:
                self.attacks += (move,)
                if not self.taking:
                    self.mover = self.defender
        elif move == DONE:
            if seat != self.roles.last_asked:
                throwers = self.roles.throwers
                self.mover = throwers[throwers.index(seat) + 1]
            elif self._end_bout():
                return
        elif move == TAKE:
            self.taking, self.mover = True, self.attacker
        elif move == SWAP:
            turned = 1 << self.talon[-1]
            self.hands[seat] ^= self.swappable | turned
            self.shown |= turned
            self.talon = (*self.talon[:-1], self.trump)
        else:
            card = move & 63
            self.hands[seat] ^= 1 << card
            self.table |= 1 << card
            self.ranks |= SAME_RANK[card]
            self.attacks += (card,)
            if move < MORE:
                self._attack_from(seat)
                self.mover = self.defender
        self.legal = self.find_legal()

    def resign(self, seat: int) -> None:
        self._finish({self.rules.side(seat)}, "resignation")

    def _attack_from(self, attacker: int) -> None:
        self.attacker = attacker
        self.roles = self.seating.roles[attacker]
        self.defender = self.roles.defender
        most = self.rules.most_attacks(first_bout=self.first_bout)
        self.limit = min(most, self.hands[self.defender].bit_count())

    def _end_bout(self) -> bool:
        """Returns whether that ended the game."""
        hands, defender = self.hands, self.defender
        talon, took = self.talon, self.taking
        if took:
            hands[defender] |= self.table
            self.shown |= self.table
        else:
            self.discards |= self.table
        self.attacks = self.defences = ()
        self.table = self.ranks = 0
        self.taking = self.first_bout = False
        if talon:
            self._draw()
        if not self.talon and 0 in hands and self._let_out():
            return True
        # As `_attack_from`, whose call would cost classic play a twentieth of its speed.
        self.roles = roles = (self.seating.after_take if took else self.seating.after_defence)[
            defender
        ]
        self.mover = self.attacker = roles.attacker
        self.defender = roles.defender
        held = hands[roles.defender].bit_count()
        self.limit = held if held < self._most else self._most
        if self._can_circle:
            self._check_progress(idle=took and len(self.talon) == len(talon))
        return self.over

    def _draw(self) -> None:
        talon, hands = self.talon, self.hands
        for seat in self.roles.drawers:
            need = HAND_SIZE - hands[seat].bit_count()
            if need > 0:
                for card in talon[:need]:
                    hands[seat] |= BITS[card]
                talon = talon[need:]
        if not talon:
            self.shown |= 1 << self.talon[-1]
            self.swappable = 0
        self.talon = talon

    def _let_out(self) -> bool:
        """Seats with no cards leave. Returns whether fewer than two sides are left."""
        rules = self.rules
        playing = tuple([seat for seat, hand in enumerate(self.hands) if hand])
        self.seating = seating_of(rules, playing)
        if len(self.seating.sides) < 2:
            all_out = () if rules.draws else {rules.side(self.defender)}
            self._finish(self.seating.sides or all_out, "played_out")
        return self.over

    def _check_progress(self, *, idle: bool) -> None:
        self._idle_bouts = self._idle_bouts + 1 if idle else 0
        if len(self.hands) > 2:
            if self._idle_bouts == STALL:
                self._finish((), "stall")
            return
        if not idle:
            self._starts.clear()
        if (start := self.bout_start()) in self._starts:
            self._finish((), "repetition")
        self._starts[start] = None

    def _finish(self, losers: Iterable[int], reason: Reason) -> None:
        rules, sides = self.rules, set(losers)
        duraks = tuple([seat for seat in range(rules.seats) if rules.side(seat) in sides])
        self.over, self.outcome, self.legal = True, Outcome(duraks, reason), ()
