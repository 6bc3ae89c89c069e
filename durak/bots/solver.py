"""Exact play once nothing is hidden: from one card left in the talon.

It refuses any rule that `solver_core` does not list. Released versions rely on its count of nodes.
"""

from collections.abc import Iterable
from contextlib import suppress

from durak.engine.cards import DONE, SWAP, TAKE, Move
from durak.engine.game import Game

from .greedy import cost_of
from .solver_core import MAX_BOUTS, OutOfNodesError, SolverCore

WIN, DRAW, LOSS = 1, 0, -1
GAME_NODE = 4  # a move on a Game takes about as long as four nodes of the fast core
QUICK_NODES = 5_000


def margin(game: Game) -> int:
    """The cards that the loser of a finished game holds: positive if seat 0 won."""
    if not game.outcome or not game.outcome.duraks:
        return 0
    return game.outcome.result(0) * max(1, game.hands[game.outcome.duraks[0]].bit_count())


def cheapest_first(game: Game) -> list[Move]:
    def cost(move: Move) -> int:
        return (
            -1 if move == SWAP else 99 if move in (TAKE, DONE) else cost_of(move & 63, game.trump)
        )

    return sorted(game.legal, key=cost)


class Solver:
    """Answers for seat 0. Raises OutOfNodesError when `nodes` are spent; its table stays good."""

    def __init__(self, game: Game, nodes: int) -> None:
        self._core = SolverCore(game)
        self._core.nodes = nodes

    @property
    def nodes(self) -> int:
        return self._core.nodes

    def allow(self, nodes: int) -> None:
        self._core.nodes = nodes

    def reaches(self, game: Game, need: int, depth: int = 0) -> bool:
        """Whether seat 0 can force a margin of `need` or more."""
        if game.over:
            return margin(game) >= need
        self._core.nodes -= GAME_NODE
        if self._core.nodes < 0 or depth > 4 * MAX_BOUTS:
            raise OutOfNodesError
        if not game.talon and not game.leading:
            if game.attacker == 0:
                return self._core.attacker_reaches(game, need)
            return not self._core.attacker_reaches(game, 1 - need)
        mine = game.mover == 0
        for move in cheapest_first(game):
            if self.reaches(game.after(move), need, depth + 1) == mine:
                return mine
        return not mine

    def outcome(self, game: Game) -> int:
        return WIN if self.reaches(game, WIN) else DRAW if self.reaches(game, DRAW) else LOSS

    def keeping(self, game: Game, moves: Iterable[Move], need: int) -> list[Move]:
        return [move for move in moves if self.reaches(game.after(move), need)]


def quick_solver_move(game: Game, moves: list[Move]) -> Move:
    """The first of these that a short search shows to win, or else to draw, or else the first."""
    solver = Solver(game, QUICK_NODES)
    with suppress(OutOfNodesError):
        for need in (WIN, DRAW):
            for move in moves:
                if solver.reaches(game.after(move), need):
                    return move
    return moves[0]
