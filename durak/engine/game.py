"""One game: whose turn it is, what is legal, and what a move does."""

from collections.abc import Sequence
from typing import TypeAlias

from .cards import (
    BEATERS,
    DONE,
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
)
from .refusal import refuse
from .rules import CLASSIC, HAND_SIZE, Rules

BoutStart: TypeAlias = tuple[Cards, Cards, tuple[Card, ...], int]  # hands, talon, attacker


class Game:
    __slots__ = (
        "_starts",
        "attacker",
        "attacks",
        "defences",
        "discards",
        "first_turned",
        "hands",
        "history",
        "legal",
        "limit",
        "mover",
        "over",
        "ranks",
        "rules",
        "shown",
        "swappable",
        "table",
        "taking",
        "talon",
        "trump",
        "winner",
    )

    def __init__(
        self, deck: Sequence[Card], first: int | None = None, rules: Rules = CLASSIC
    ) -> None:
        self.rules = rules
        self.hands = [mask(deck[:6]), mask(deck[6:12])]
        self.talon = (*deck[13:], deck[12])  # drawn from the front; the turned card is last
        self.first_turned = deck[12]
        self.trump = deck[12] & 3
        self.swappable: Cards = 1 << self.trump if rules.swap else 0  # the six, while it can be
        if first is None:
            trumps = (self.hands[0] | self.hands[1]) & SUIT_CARDS[self.trump]
            first = int(bool(trumps & -trumps & self.hands[1]))
        self.attacker = self.mover = first
        self.attacks: tuple[Card, ...] = ()
        self.defences: tuple[Card, ...] = ()
        self.table: Cards = 0
        self.ranks: Cards = 0  # every card of a rank that is on the table
        self.discards: Cards = 0
        self.shown: Cards = 0  # cards whose arrival in a hand both seats saw
        self.limit = 5 if rules.first_bout_five else HAND_SIZE
        self.taking = self.over = False
        self.winner: int | None = None
        self.history: list[tuple[int, Move]] = []
        # An ordered set, so that looking for a repetition costs the same however long the game.
        self._starts: dict[BoutStart, None] = {self.bout_start(): None} if rules.transfer else {}
        self.legal: tuple[Move, ...] = self.find_legal()

    @property
    def bout_starts(self) -> tuple[BoutStart, ...]:
        """The positions that may not come round again, oldest first."""
        return tuple(self._starts)

    @bout_starts.setter
    def bout_starts(self, starts: Sequence[BoutStart]) -> None:
        self._starts = dict.fromkeys(starts)

    def copy(self, past: bool = True) -> "Game":
        """Without its `past` a copy knows only the last move, and is for showing, not playing."""
        twin = Game.__new__(Game)
        # Spelled out because searches copy games by the thousand.
        twin.rules, twin.trump, twin.first_turned = self.rules, self.trump, self.first_turned
        twin.hands, twin.talon = self.hands[:], self.talon
        twin.attacker, twin.mover, twin.taking = self.attacker, self.mover, self.taking
        twin.attacks, twin.defences, twin.limit = self.attacks, self.defences, self.limit
        twin.table, twin.ranks, twin.discards = self.table, self.ranks, self.discards
        twin.shown, twin.swappable, twin.legal = self.shown, self.swappable, self.legal
        twin.over, twin.winner = self.over, self.winner
        twin.history = self.history[:] if past else self.history[-1:]
        twin._starts = self._starts.copy() if past else {}
        return twin

    def after(self, move: Move) -> "Game":
        twin = self.copy()
        twin.play(move)
        return twin

    def bout_start(self) -> BoutStart:
        return self.hands[0], self.hands[1], self.talon, self.attacker

    def find_legal(self) -> tuple[Move, ...]:
        hand, attacks = self.hands[self.mover], self.attacks
        if self.mover != self.attacker:
            beaters = hand & BEATERS[self.trump][attacks[len(self.defences)]]
            moves = listed(beaters) + (TAKE,)
            if self.rules.transfer and self.may_transfer():
                moves += tuple(TRANSFER + card for card in listed(hand & self.ranks))
        elif not attacks:
            moves = listed(hand)
        elif hand & self.ranks and len(attacks) < self.limit:
            moves = listed(hand & self.ranks) + (DONE,)
        else:
            moves = (DONE,)
        return moves + (SWAP,) if hand & self.swappable else moves

    def may_transfer(self) -> bool:
        return not self.defences and self.hands[self.attacker].bit_count() > len(self.attacks)

    def play(self, move: Move) -> None:
        if move not in self.legal:
            raise refuse(self, move)
        seat = self.mover
        self.history.append((seat, move))
        if move < TAKE:
            bit = 1 << move
            self.hands[seat] ^= bit
            self.table |= bit
            self.ranks |= SAME_RANK[move]
            if seat == self.attacker:
                self.attacks += (move,)
                if not self.taking:
                    self.mover = 1 - seat
            else:
                self.defences += (move,)
                if len(self.defences) == len(self.attacks):
                    self.mover = 1 - seat
        elif move == DONE:
            self._end_bout()
            if self.over:
                return
        elif move == TAKE:
            self.taking = True
            self.mover = 1 - seat
        elif move == SWAP:
            turned = 1 << self.talon[-1]
            self.hands[seat] ^= self.swappable | turned
            self.shown |= turned
            self.talon = (*self.talon[:-1], self.trump)
        else:
            self._transfer(move - TRANSFER)
        self.legal = self.find_legal()

    def resign(self, seat: int) -> None:
        self._finish(1 - seat)

    def _transfer(self, card: Card) -> None:
        seat = self.attacker = self.mover
        self.mover = 1 - seat
        self.hands[seat] ^= 1 << card
        self.table |= 1 << card
        self.attacks += (card,)
        first_bout = not (self.discards or any(move == DONE for _, move in self.history))
        most = 5 if first_bout and self.rules.first_bout_five else HAND_SIZE
        self.limit = min(most, self.hands[1 - seat].bit_count())

    def _end_bout(self) -> None:
        hands, attacker = self.hands, self.attacker
        defender = 1 - attacker
        if self.taking:
            hands[defender] |= self.table
            self.shown |= self.table
            self.taking = False
        else:
            self.discards |= self.table
            self.attacker = self.mover = defender
        self.attacks = self.defences = ()
        self.table = self.ranks = 0
        if self.talon:
            self._draw(attacker)
        held = hands[1 - self.attacker].bit_count()
        self.limit = held if held < HAND_SIZE else HAND_SIZE
        if not (held and hands[self.attacker]):
            if hands[0] or hands[1]:
                self._finish(1 if hands[0] else 0)
            else:
                self._finish(None if self.rules.draws else attacker)
        elif self.rules.transfer:
            # Only transfers can bring a position round again.
            start = self.bout_start()
            if start in self._starts:
                self._finish(None)
            self._starts[start] = None

    def _draw(self, first: int) -> None:
        talon, hands = self.talon, self.hands
        for seat in (first, 1 - first):
            need = HAND_SIZE - hands[seat].bit_count()
            if need > 0:
                for card in talon[:need]:
                    hands[seat] |= 1 << card
                talon = talon[need:]
        if not talon:
            self.shown |= 1 << self.talon[-1]
            self.swappable = 0
        self.talon = talon

    def _finish(self, winner: int | None) -> None:
        self.over, self.winner, self.legal = True, winner, ()
