"""The prover's search of endings with an empty talon, on bare bit masks.

It restates the rules in SUPPORT for speed, and tests hold it to the engine under each of them.
Every method says whether the attacker, who holds `mine`, reaches the goal. A node is one attack
card put on the table, and `room` is how many more the bout can hold.
"""

from itertools import combinations

from durak.bots.solver_core import MAX_BOUTS, OutOfNodesError
from durak.bots.support import Support
from durak.engine.cards import MOST_CARDS, SAME_RANK, Cards
from durak.engine.game import Game
from durak.engine.rules import Rules

from .prover_cards import Play, partners, same_ranks, suits_for
from .prover_goals import Goal

SUPPORT = Support(
    "the prover",
    ("transfer", "first_bout_five", "swap", "draws", "pack", "neighbours", "several"),
)
MOST_ENTRIES = 300_000


class ProverCore:
    def __init__(self, rules: Rules, trump: int) -> None:
        SUPPORT.check(rules)
        suits = suits_for(trump)
        self._plain, self._beaten_by = suits.plain, suits.beaten_by
        self._cheapest_first = suits.cheapest_first
        self._transfer, self._several, self._draws = rules.transfer, rules.several, rules.draws
        self._most = rules.most_attacks(first_bout=False)
        self._begin = self._lead_with_transfers if rules.transfer else self._lead
        self._known: dict[object, int] = {}
        # For draws by repetition: the bouts of the game so far, and those of the line searched.
        self._earlier: frozenset[tuple[int, int]] = frozenset()  # hands, and the attacker's seat
        self._path: set[tuple[int, int]] = set()
        self._live = self._repeats = self._hopes_to_win = 0
        self.nodes = 0

    def reaches(self, game: Game, goal: Goal) -> bool:
        """From the start of a bout."""
        mine, theirs = game.hands[game.attacker], game.hands[game.defender]
        if self._transfer:
            self._path, self._live = set(), mine | theirs
            # One seat is asked for a win and the other for a draw, so a goal tells who attacks.
            self._hopes_to_win = game.attacker if goal.need else game.defender
            self._earlier = frozenset(
                (hands[attacker] << MOST_CARDS | hands[1 - attacker], attacker)
                for hands, talon, attacker in game.bout_starts
                if sum(hands) == self._live and not talon
            ) - {(mine << MOST_CARDS | theirs, game.attacker)}
        return self._begin(mine, theirs, goal)

    def _lead(self, mine: Cards, theirs: Cards, goal: Goal) -> bool:
        """Without transfers, where leading one card at a time is always as good as several."""
        weak, held = mine & self._beaten_by[theirs], theirs.bit_count()
        safe = mine ^ weak
        if not weak & weak - 1:  # the safe cards are led cheapest first and taken, then this one
            return bool(safe) or held > 1 or not (goal.need and self._draws)
        if safe and goal.after_take is None:
            return True
        key = mine << MOST_CARDS | theirs
        known = self._known.get(key, 0)
        if known:
            if known & goal.yes:
                return True
            if known & goal.no:
                return False
        limit = held if held < self._most else self._most
        if safe and limit > 3:  # plain cards go along with a safe one, and can beat no later one
            weak &= ~(same_ranks[safe] & self._plain)
        if not weak & ~SAME_RANK[weak.bit_length() - 1]:  # one rank is left for the last bout
            last = weak.bit_count()
            if last <= self._most and last < held + safe.bit_count():
                return True
        leads = mine
        if held < 3 and held < mine.bit_count():
            leads = safe if held == 1 else self._leads_against_two(mine, theirs)
        won = False
        for card, beaters, rank in self._cheapest_first[leads][: goal.leads]:
            if self._defend(mine ^ card, theirs, beaters, card, rank, limit - 1, goal):
                won = True
                break
        if len(self._known) >= MOST_ENTRIES:
            self._known.clear()
        self._known[key] = known | (goal.on_yes if won else goal.on_no)
        return won

    def _leads_against_two(self, mine: Cards, theirs: Cards) -> Cards:
        """A lead loses if one card beats it and the other beats whatever could then be added."""
        leads = mine
        for reply, _, rank in self._cheapest_first[theirs]:
            trouble = mine & ~self._beaten_by[theirs ^ reply]
            if not trouble & rank:
                leads &= ~self._beaten_by[reply] | partners[trouble]
        return leads

    def _defend(
        self,
        mine: Cards,
        theirs: Cards,
        beaters: Cards,
        table: Cards,
        ranks: Cards,
        room: int,
        goal: Goal,
    ) -> bool:
        """One card is unbeaten, and it is too late to transfer."""
        if not self.nodes:
            raise OutOfNodesError
        self.nodes -= 1
        replies = theirs & beaters
        if replies == theirs and not theirs & theirs - 1:  # the defender goes out
            return not mine and not (goal.need and self._draws)
        if not mine:
            return True
        if replies:
            plays = self._cheapest_first[replies]
            if room and len(plays) > 1:  # replies that let more cards in are tried last
                opening = replies & same_ranks[mine] & ~ranks
                if opening and opening != replies:
                    plays = self._cheapest_first[replies ^ opening] + self._cheapest_first[opening]
            for reply, _, rank in plays:
                left, opened = theirs ^ reply, ranks | rank
                adds = mine & opened
                if adds and room:
                    if adds == mine and mine.bit_count() <= min(room, left.bit_count() - 1):
                        continue  # the whole hand goes, whatever the defender does
                    for card, above, _ in self._cheapest_first[adds]:
                        pile = table | reply | card
                        if self._defend(mine ^ card, left, above, pile, opened, room - 1, goal):
                            break
                    else:
                        if self._begin(left, mine, goal.swapped):
                            return False
                elif self._begin(left, mine, goal.swapped):
                    return False
        taken = goal.after_take
        if taken is None:
            return True
        if mine & ranks:
            return self._throw(mine, theirs | table, mine & ranks, room, taken)
        return self._begin(mine, theirs | table, taken)

    def _throw(self, mine: Cards, theirs: Cards, adds: Cards, room: int, goal: Goal) -> bool:
        """The defender takes. Order cannot matter, so each set of throw-ins is tried once."""
        if not mine:
            return True
        if adds and room:
            for card, _, _ in self._cheapest_first[adds]:
                self.spend(1)
                adds ^= card
                if self._throw(mine ^ card, theirs | card, adds, room - 1, goal):
                    return True
        return self._begin(mine, theirs, goal)

    def spend(self, nodes: int) -> None:
        if self.nodes < nodes:
            self.nodes = 0
            raise OutOfNodesError
        self.nodes -= nodes

    def _lead_with_transfers(self, mine: Cards, theirs: Cards, goal: Goal) -> bool:
        hands = mine << MOST_CARDS | theirs
        position = hands, self._hopes_to_win if goal.need else 1 - self._hopes_to_win
        if position in self._path or position in self._earlier:
            self._repeats += position in self._path
            return not goal.need
        # Until cards are discarded, an answer holds only for games with the same earlier bouts.
        bound = self._earlier and mine | theirs == self._live
        key = (position, self._earlier) if bound else hands
        known = self._known.get(key, 0)
        if known & (goal.yes | goal.no):
            return bool(known & goal.yes)
        if len(self._path) > MAX_BOUTS:
            raise OutOfNodesError
        repeats, won = self._repeats, False
        self._path.add(position)
        for cards in self._leads_with_transfers(mine, theirs)[: goal.leads]:
            table = sum([card for card, _, _ in cards])
            if won := self._face(mine ^ table, theirs, cards, table, goal):
                break
        self._path.remove(position)
        # A result that leans on a draw by repetition holds only on this path.
        if repeats == self._repeats or won == goal.need:
            if len(self._known) >= MOST_ENTRIES:
                self._known.clear()
            self._known[key] = known | (goal.on_yes if won else goal.on_no)
        return won

    def _leads_with_transfers(self, mine: Cards, theirs: Cards) -> list[tuple[Play, ...]]:
        """The order of several cannot matter, since all must be beaten before more can come."""
        plays = self._cheapest_first[mine]
        leads: list[tuple[Play, ...]] = [(play,) for play in plays]
        if self._several:
            for cards in dict.fromkeys([mine & rank for _, _, rank in plays]):
                for size in range(2, min(cards.bit_count(), theirs.bit_count(), self._most) + 1):
                    leads += combinations(self._cheapest_first[cards], size)
        return leads

    def _face(
        self, mine: Cards, theirs: Cards, cards: tuple[Play, ...], table: Cards, goal: Goal
    ) -> bool:
        """The defender has beaten nothing yet, and so may transfer."""
        rank = cards[0][2]
        if theirs & rank and mine.bit_count() > len(cards):
            for play in self._cheapest_first[theirs & rank]:
                card = play[0]
                if self._face(theirs ^ card, mine, (*cards, play), table | card, goal.swapped):
                    return False
        room = max(0, min(self._most, theirs.bit_count()) - len(cards))
        return self._defend_all(mine, theirs, cards, table, rank, room, goal)

    def _defend_all(
        self,
        mine: Cards,
        theirs: Cards,
        cards: tuple[Play, ...],
        table: Cards,
        ranks: Cards,
        room: int,
        goal: Goal,
    ) -> bool:
        beaters, later = cards[0][1], cards[1:]
        if not later:
            return self._defend(mine, theirs, beaters, table, ranks, room, goal)
        self.spend(1)
        for reply, _, rank in self._cheapest_first[theirs & beaters]:
            left, pile = theirs ^ reply, table | reply
            if not self._defend_all(mine, left, later, pile, ranks | rank, room, goal):
                return False
        taken = goal.after_take
        return taken is None or self._throw(mine, theirs | table, mine & ranks, room, taken)
