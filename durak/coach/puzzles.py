"""Endings with exactly one winning first move, made from a date and proved by the solver."""

from contextlib import suppress
from itertools import count

from durak.bots.anna1.ending import ending_of
from durak.bots.greedy import greedy_move
from durak.bots.solver import WIN, Solver
from durak.bots.solver_core import OutOfNodesError
from durak.engine.deal import seeded_deck
from durak.engine.game import Game
from durak.engine.view import View
from durak.match.match import Match, Setup

# Changing any of this changes the archive: tests/coach/test_puzzles.py pins some dates.
FEWEST_MOVES, FEWEST_CARDS, MOST_CARDS = 4, 7, 11
PROOF_NODES = 6_000  # so small that the computer's defence is always exact too
CHECK_NODES = 20_000


def _is_puzzle(game: Game) -> bool:
    cards = (game.hands[0] | game.hands[1]).bit_count()
    if game.talon or game.table or game.mover != 0:
        return False
    if len(game.legal) < FEWEST_MOVES or not FEWEST_CARDS <= cards <= MOST_CARDS:
        return False
    with suppress(OutOfNodesError):
        winning = Solver(game, PROOF_NODES).keeping(game, game.legal, WIN)
        return len(winning) == 1 and winning[0] != greedy_move(game.legal, game.trump, 0)
    return False


def puzzle_of(date: str) -> Match:
    """Greedy play of one deal after another, up to the first position that qualifies."""
    attempts = count(1)
    while True:
        match = Match(Setup("game", "hard"))
        game = match.deal(seeded_deck(f"puzzle/{date}", next(attempts)))
        while not game.over:
            if _is_puzzle(game):
                return match
            game.play(greedy_move(game.legal, game.trump, len(game.talon)))


def win_is_gone(view: View) -> bool:
    with suppress(OutOfNodesError):
        if view.talon_count <= 1:
            game = ending_of(view)
            return not Solver(game, CHECK_NODES).reaches(game, WIN)
    return False
