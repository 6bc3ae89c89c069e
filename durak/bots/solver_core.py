"""The fast core of the solver: endings with an empty talon, on bare bit masks.

It restates the rules in SUPPORT for speed, and tests hold it to the engine under each of them.
Every function answers one question: can the attacker force a margin of `need` or more? The margin
is the number of cards that the defender is left with, 0 for a draw, or minus the attacker's.
"""

from itertools import combinations

from durak.engine.cards import BEATERS, SAME_RANK, SUIT_CARDS, Cards, listed
from durak.engine.game import Game

from .greedy import cost_of
from .support import Support

SUPPORT = Support(
    "the solver",
    ("transfer", "first_bout_five", "swap", "draws", "pack", "neighbours", "several"),
)
MAX_BOUTS = 48  # with transfers a line of play can wander, and the call stack is finite


class OutOfNodesError(Exception):
    pass


class SolverCore:
    def __init__(self, game: Game) -> None:
        """Solves this game's ending and any that can follow from it."""
        SUPPORT.check(game.rules)
        live = game.hands[0] | game.hands[1] | game.table | sum(1 << card for card in game.talon)
        # Cards are renumbered cheapest first, so the lowest bit is the move to try first.
        order = sorted(listed(live), key=lambda card: cost_of(card, game.trump))
        self._bit = {card: 1 << place for place, card in enumerate(order)}
        self._beaters = {self._bit[c]: self._pack(BEATERS[game.trump][c] & live) for c in order}
        self._rank = {self._bit[card]: self._pack(SAME_RANK[card] & live) for card in order}
        suits = [self._pack(cards & live) for cards in SUIT_CARDS]
        self._lower = {self._bit[card]: suits[card & 3] & self._bit[card] - 1 for card in order}
        self._width, self._transfer = len(order), game.rules.transfer
        # Without transfers, leading one card at a time is always as good.
        self._several = game.rules.several and game.rules.transfer
        # The first bout is over before two seats can empty the talon.
        self._most = game.rules.most_attacks(first_bout=False)
        self._both_out = 0 if game.rules.draws else 1
        self._table: dict[int, bool] = {}
        self._beaten_by: dict[int, int] = {}
        self._best_lead: dict[int, int] = {}
        self._path: set[int] = set()
        self._repeats = 0
        self.nodes = 0

    def _pack(self, cards: Cards) -> int:
        return sum(self._bit[card] for card in listed(cards))

    def attacker_reaches(self, game: Game, need: int) -> bool:
        mine, theirs = (self._pack(game.hands[game.attacker ^ side]) for side in (0, 1))
        live = game.hands[0] | game.hands[1] | game.table
        earlier = game.bout_starts if game.table else game.bout_starts[:-1]
        self._path = {
            self._pack(hands[attacker]) << self._width | self._pack(hands[1 - attacker])
            for hands, talon, attacker in earlier
            if hands[0] | hands[1] == live and not talon
        }
        if not game.table:
            return self._lead(mine, theirs, need)
        table, room = self._pack(game.table), game.limit - len(game.attacks)
        ranks = self._pack(game.ranks & live)
        unbeaten = tuple(self._bit[card] for card in game.attacks[len(game.defences) :])
        if game.taking:
            return self._throw(mine, theirs | table, mine & ranks, room, need)
        if not unbeaten:
            return self._follow_up(mine, theirs, table, ranks, room, need)
        if self._transfer and not game.defences:
            return self._face(mine, theirs, unbeaten, table, need)
        return self._defend(mine, theirs, unbeaten[0], unbeaten[1:], table, ranks, room, need)

    def _lead(self, mine: int, theirs: int, need: int) -> bool:
        position = mine << self._width | theirs
        if self._transfer and position in self._path:
            self._repeats += 1
            return need <= 0
        key = position << 7 | need + 64
        won = self._table.get(key)
        if won is not None:
            return won
        if not self._transfer:
            won = self._table[key] = self._try_leads(mine, theirs, need)
            return won
        if len(self._path) > MAX_BOUTS:
            raise OutOfNodesError
        repeats = self._repeats
        self._path.add(position)
        won = self._try_leads(mine, theirs, need)
        self._path.remove(position)
        # A result that leans on a draw by repetition holds only on this path.
        if repeats == self._repeats or won == (need > 0):
            self._table[key] = won
        return won

    def _try_leads(self, mine: int, theirs: int, need: int) -> bool:
        beaters, rank = self._beaters, self._rank
        if need <= 1 and not self._transfer and mine & mine - 1:
            beaten = self._beaten_by.get(theirs)
            if beaten is None:
                beaten = sum(bit for bit, above in beaters.items() if above & theirs)
                self._beaten_by[theirs] = beaten
            beatable = mine & beaten
            if not beatable & beatable - 1:
                return True  # the rest are led cheapest first and taken; this one goes last
        live, room = mine | theirs, min(self._most, theirs.bit_count()) - 1
        cards, card = mine, self._best_lead.get(mine, 0)
        while cards:
            card = card or cards & -cards
            cards ^= card
            if self._transfer:
                won = self._face(mine ^ card, theirs, (card,), card, need)
            elif rank[card] & live == card and self._has_equivalent(card, mine, live):
                won = False
            else:
                won = self._defend(mine ^ card, theirs, card, (), card, rank[card], room, need)
            if won:
                self._best_lead[mine] = card
                return True
            card = 0
        return self._several and self._try_several(mine, theirs, room + 1, need)

    def _try_several(self, mine: int, theirs: int, limit: int, need: int) -> bool:
        """Their order cannot matter, since all must be beaten before more can come."""
        for rank in dict.fromkeys(self._rank.values()):
            held = [1 << place for place in listed(mine & rank)]
            for size in range(2, min(len(held), limit) + 1):
                for cards in combinations(held, size):
                    if self._face(mine - sum(cards), theirs, cards, sum(cards), need):
                        return True
        return False

    def _has_equivalent(self, card: int, hand: int, live: int) -> bool:
        """Whether the next card down is in this hand too, and no rank can tell the two apart.

        Then that one is the better lead: if it is taken, it cannot beat this one later.
        """
        lower = 1 << (self._lower[card] & live).bit_length() >> 1
        return bool(lower & hand) and self._rank[lower] & live == lower

    def _face(self, mine: int, theirs: int, cards: tuple[int, ...], table: int, need: int) -> bool:
        """The defender has beaten nothing yet, and so may transfer."""
        ranks = self._rank[cards[0]]
        passes = theirs & ranks if mine.bit_count() > len(cards) else 0
        while passes:
            card = passes & -passes
            passes ^= card
            if self._face(theirs ^ card, mine, (*cards, card), table | card, 1 - need):
                return False
        room = min(self._most, theirs.bit_count()) - len(cards)
        return self._defend(mine, theirs, cards[0], cards[1:], table, ranks, room, need)

    def _defend(
        self,
        mine: int,
        theirs: int,
        card: int,
        later: tuple[int, ...],
        table: int,
        ranks: int,
        room: int,
        need: int,
    ) -> bool:
        self.nodes -= 1
        if self.nodes < 0:
            raise OutOfNodesError
        replies = theirs & self._beaters[card]
        while replies:
            reply = replies & -replies
            replies ^= reply
            left, pile, opened = theirs ^ reply, table | reply, ranks | self._rank[reply]
            if later:
                if not self._defend(mine, left, later[0], later[1:], pile, opened, room, need):
                    return False
            elif not self._follow_up(mine, left, pile, opened, room, need):
                return False
        return self._throw(mine, theirs | table, mine & ranks, room, need)

    def _follow_up(
        self, mine: int, theirs: int, table: int, ranks: int, room: int, need: int
    ) -> bool:
        """Everything is beaten: the attacker adds a card or ends the bout."""
        if not mine:
            return (theirs.bit_count() or self._both_out) >= need
        if not theirs:
            return -mine.bit_count() >= need
        cards = mine & ranks if room else 0
        while cards:
            card = cards & -cards
            cards ^= card
            if self._defend(mine ^ card, theirs, card, (), table | card, ranks, room - 1, need):
                return True
        return not self._lead(theirs, mine, 1 - need)

    def _throw(self, mine: int, theirs: int, cards: int, room: int, need: int) -> bool:
        """The defender takes. Order cannot matter, so each set of throw-ins is tried once."""
        if not mine:
            return theirs.bit_count() >= need
        while cards and room:
            self.nodes -= 1
            card = cards & -cards
            cards ^= card
            if self._throw(mine ^ card, theirs | card, cards, room - 1, need):
                return True
        return self._lead(mine, theirs, need)
