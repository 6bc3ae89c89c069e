"""Who wins an ending for two, from one card left in the talon.

Released versions rely on the solver's count of nodes, so it cannot be made faster. This is free
to change, asks only who wins, and keeps what it learns for the next ending.
"""

from durak.bots.solver import DRAW, LOSS, WIN, cheapest_first
from durak.bots.solver_core import MAX_BOUTS, OutOfNodesError
from durak.engine.cards import TAKE
from durak.engine.game import Game
from durak.engine.rules import Rules

from .prover_core import ProverCore
from .prover_goals import FULL_SEARCH, SHORT_SEARCHES, Goal

GAME_NODE = 5  # a move on a Game takes about as long as so many nodes of the core
MOST_GAMES = 20_000  # their keys are much larger than the core's


class Prover:
    """For games under these rules and trumps. The same calls give the same answers and counts."""

    def __init__(self, rules: Rules, trump: int) -> None:
        self._core = ProverCore(rules, trump)
        self.rules, self._trump = rules, trump
        self._can_draw = rules.draws or rules.transfer
        self._known: dict[object, int] = {}
        self.spent = 0

    def outcome(self, game: Game, nodes: int) -> int | None:
        """1, 0 or -1 for seat 0. None if `nodes` were not enough: what it proved is kept."""
        if game.trump != self._trump or game.rules != self.rules:
            raise ValueError("this prover is for other rules or other trumps")
        if game.outcome:
            return game.outcome.result(0)
        game = game.copy()
        game.history.clear()  # or every move would copy it
        self._core.nodes = nodes = max(0, nodes)
        try:
            return self._for_attacker(game) * (-1 if game.attacker else 1)
        except OutOfNodesError:
            return None
        finally:
            self.spent += nodes - self._core.nodes

    def _for_attacker(self, game: Game) -> int:
        for goal in (*SHORT_SEARCHES, FULL_SEARCH):
            if self._reaches(game, goal):
                return WIN
            if goal is FULL_SEARCH and not self._can_draw:
                return LOSS
            if not self._reaches(game, goal.swapped):
                return LOSS
        return DRAW

    def _reaches(self, game: Game, goal: Goal, depth: int = 0) -> bool:
        """Plays on the engine as far as the start of a bout that the core can take over."""
        if game.outcome:
            return game.outcome.result(game.attacker) >= goal.need
        if not (game.talon or game.table or game.first_bout):
            return self._core.reaches(game, goal)
        key = _key_of(game)
        known = self._known.get(key, 0)
        if known & (goal.yes | goal.no):
            return bool(known & goal.yes)
        if depth > 4 * MAX_BOUTS:
            raise OutOfNodesError
        attacking = game.mover == game.attacker
        won = not attacking
        for move in cheapest_first(game)[: None if game.table else goal.leads]:
            if then := goal.after_take if move == TAKE else goal:
                self._core.spend(GAME_NODE)
                after = game.after(move)
                swapped = after.attacker != game.attacker
                won = self._reaches(after, then.swapped if swapped else then, depth + 1) != swapped
                if won == attacking:
                    break
        if len(self._known) >= MOST_GAMES:
            self._known.clear()
        self._known[key] = known | (goal.on_yes if won else goal.on_no)
        return won


def _key_of(game: Game) -> object:
    """All that the rest of the game depends on, whatever the order in which the cards came."""
    unbeaten = None if game.taking else game.attacks[len(game.defences) :]
    bout = game.table, unbeaten, game.limit - len(game.attacks), game.first_bout
    return *game.hands, game.talon, game.attacker, game.mover, bout, game.bout_starts
