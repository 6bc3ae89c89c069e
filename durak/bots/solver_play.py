"""How to play an ending: win it if it can be won, and otherwise make the opponent work."""

from contextlib import suppress

from durak.engine.cards import Move
from durak.engine.game import Game

from .greedy import greedy_move
from .solver import DRAW, WIN, Solver, cheapest_first, margin
from .solver_core import OutOfNodesError

ENDING_NODES = 100_000
FIRST_PASS_NODES = 8_000
SHEDDING_NODES = 25_000
TRAP_NODES = 5_000
COUNTED_CARDS = 10  # of those that a loser is left with, the most that score


def _prove(solver: Solver, game: Game, moves: list[Move], need: int) -> tuple[bool, list[Move]]:
    """(True, [a move that reaches `need`]), or (False, the moves not yet shown to fall short).

    A first pass with a small allowance keeps one hard move from starving an easy proof.
    """
    for allowance in (FIRST_PASS_NODES, ENDING_NODES):
        undecided = []
        for move in moves:
            spare = max(0, solver.nodes - allowance)
            solver.allow(solver.nodes - spare)
            try:
                if solver.reaches(game.after(move), need):
                    return True, [move]
            except OutOfNodesError:
                undecided.append(move)
            finally:
                solver.allow(solver.nodes + spare)
        moves = undecided
    return False, moves


class _TrapSearch:
    """Looks for a line that works if the opponent keeps to the cheapest card."""

    def __init__(self) -> None:
        self._nodes = 0
        self._failed: set[object] = set()

    def best(self, game: Game, moves: list[Move], needs: tuple[int, ...]) -> Move | None:
        for need in needs:
            self._failed.clear()
            for move in moves:
                self._nodes = TRAP_NODES // (len(moves) * len(needs))
                if self._works(game.after(move), need):
                    return move
        return None

    def _works(self, game: Game, need: int) -> bool:
        while len(game.legal) == 1 or (game.mover and not game.over):
            self._nodes -= 1
            game.play(greedy_move(game.legal, game.trump, len(game.talon)))
        if game.over:
            return margin(game) >= need
        key = (*game.bout_start(), game.table, game.taking, game.attacks[-1:])
        if key in self._failed or self._nodes < 0 or len(game.history) > 200:
            return False
        for move in cheapest_first(game):
            self._nodes -= 1
            if self._works(game.after(move), need):
                return True
        if self._nodes >= 0:
            self._failed.add(key)
        return False


def _shedding(solver: Solver, game: Game, moves: list[Move]) -> list[Move]:
    """The moves that leave the fewest cards against best play."""
    solver.allow(min(SHEDDING_NODES, solver.nodes))
    with suppress(OutOfNodesError):
        for cards in range(1, COUNTED_CARDS):
            if kept := solver.keeping(game, moves, -cards):
                return kept
    return moves


def solver_move(
    game: Game, moves: list[Move], *, not_greedy: bool, nodes: int = ENDING_NODES
) -> Move:
    """`moves` come in the network's order, which also decides when the nodes run out."""
    solver = Solver(game, nodes)
    proved, hopeful = _prove(solver, game, moves, WIN)
    if proved or hopeful:
        return hopeful[0]
    proved, hopeful = _prove(solver, game, moves, DRAW)
    if proved:
        with suppress(OutOfNodesError):
            hopeful = solver.keeping(game, moves, DRAW)
        trap = _TrapSearch().best(game, hopeful, (WIN,)) if len(hopeful) > 1 else None
        return hopeful[0] if trap is None else trap
    if hopeful:
        return hopeful[0]
    # Lost. A trap may cost cards, so it is worth any price only against a greedy opponent.
    thrifty = _shedding(solver, game, moves)
    choices = thrifty if not_greedy else thrifty + [move for move in moves if move not in thrifty]
    trap = _TrapSearch().best(game, choices, (WIN, DRAW)) if len(choices) > 1 else None
    return thrifty[0] if trap is None else trap
