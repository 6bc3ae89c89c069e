"""The line of a solved ending: how it goes when both sides play their best."""

from contextlib import suppress

from durak.bots.anna2.open_hands import as_game_for_two
from durak.bots.solver import Solver, cheapest_first
from durak.bots.solver_core import OutOfNodesError
from durak.engine.cards import Move
from durak.engine.game import Game
from durak.engine.view import View

from .claims import Claim, Line, Proof

LINE_NODES = 60_000
LONGEST = 80  # with transfers, a winner who is in no hurry could go on much longer
OUTCOMES = {0.0: "loses", 0.5: "draws", 1.0: "wins"}


def best_line(game: Game, move: Move, chance: float) -> Line:
    """`chance` is seat 0's after the move. The loser resists with its cheapest cards."""
    game, solver, outcome = game.after(move), Solver(game, LINE_NODES), round(2 * chance - 1)

    def holds(move: Move) -> bool:
        after = game.after(move)
        if game.mover == 0:
            return outcome < 0 or solver.reaches(after, outcome)
        return outcome > 0 or not solver.reaches(after, outcome + 1)

    with suppress(OutOfNodesError, StopIteration):
        while not game.over and len(game.history) < LONGEST:
            only = len(game.legal) == 1
            game.play(game.legal[0] if only else next(filter(holds, cheapest_first(game))))
    return tuple(move for _, move in game.history)


def solution(view: View, better: Move, played: Move, chances: dict[Move, float]) -> Claim:
    """With the same move twice, it is only that move's line."""
    game = as_game_for_two(view)
    lines = {move: best_line(game, move, chances[move]) for move in {better, played}}
    kind = "_".join(OUTCOMES[chances[move]] for move in dict.fromkeys((better, played)))
    return Claim(
        f"solved_{kind}", better, played, proofs=(Proof((), lines[better], lines[played]),)
    )
