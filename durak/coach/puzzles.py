"""Endings with exactly one winning first move, made from a date or a number."""

from contextlib import suppress
from itertools import count

from durak.bots.anna2.open_hands import as_game_for_two
from durak.bots.greedy import greedy_move
from durak.bots.solver import WIN, Solver
from durak.engine.cards import SAME_RANK, Move
from durak.engine.deal import seeded_deck
from durak.engine.game import Game
from durak.engine.view import View
from durak.match.match import Match, Setup

from .support import UNSOLVED

# Changing any of this changes the archive: tests/coach/test_puzzles.py pins some dates.
FEWEST_MOVES, FEWEST_CARDS, MOST_CARDS = 4, 7, 11
PROOF_NODES = 6_000  # so small that the computer's defence is always exact too
CHECK_NODES = 20_000
TASKS = ("lead", "defend", "throw_in")  # numbered puzzles take these in turn
MOST_PUZZLES = 100_000
CHEAPEST_SHARE = 0.5  # how often the player by whom difficulty is measured plays the cheapest card
SOLVED_SHARES = (0.16, 0.1, 0.06, 0.03)  # below each, a puzzle is one step harder


def _task_of(game: Game) -> str:
    return "lead" if not game.table else "defend" if game.defender == 0 else "throw_in"


def _is_puzzle(game: Game, task: str) -> bool:
    cards = (game.hands[0] | game.hands[1]).bit_count()
    if game.talon or game.mover != 0 or _task_of(game) != task:
        return False
    if len(game.legal) < FEWEST_MOVES - (task != "lead") or not FEWEST_CARDS <= cards <= MOST_CARDS:
        return False
    with suppress(*UNSOLVED):
        winning = Solver(game, PROOF_NODES).keeping(game, game.legal, WIN)
        return len(winning) == 1 and winning[0] != greedy_move(game.legal, game.trump, 0)
    return False


def puzzle_of(name: str | int) -> Match:
    """Greedy play of one deal after another, up to the first position that qualifies."""
    attempts, task = count(1), TASKS[(name - 1) % len(TASKS) if isinstance(name, int) else 0]
    while True:
        match = Match(Setup("game", "hard"))
        game = match.deal(seeded_deck(f"puzzle/{name}", next(attempts)))
        while not game.over:
            if _is_puzzle(game, task):
                return match
            game.play(greedy_move(game.legal, game.trump, len(game.talon)))


def _theme(game: Game, move: Move) -> str:
    if game.table:  # to say more would give the move away
        return _task_of(game)
    if move & 3 == game.trump:
        return "trump_first"
    return "pair" if (game.hands[0] & SAME_RANK[move & 63]).bit_count() > 1 else "high_first"


def _solved_share(game: Game, solver: Solver) -> float:
    """How often someone who plays by habit and by guess would keep the win to the end."""
    share, game = 1.0, game.copy()
    while not game.over and len(game.history) < 1000:
        move = greedy_move(game.legal, game.trump, 0)
        if game.mover == 0:
            wins = solver.keeping(game, game.legal, WIN)
            share *= CHEAPEST_SHARE * (move in wins) + (1 - CHEAPEST_SHARE) * len(wins) / len(
                game.legal
            )
            move = move if move in wins or not wins else wins[0]
        game.play(move)
    return share


def theme_and_difficulty(view: View) -> tuple[str, int] | None:
    """Of a won ending. Difficulty runs from 1 to 5."""
    with suppress(*UNSOLVED):
        game = as_game_for_two(view)
        solver = Solver(game, CHECK_NODES)
        if not view.talon_count and (wins := solver.keeping(game, game.legal, WIN)):
            share = _solved_share(game, solver)
            return _theme(game, wins[0]), 1 + sum(share < step for step in SOLVED_SHARES)
    return None


def win_is_gone(view: View) -> bool:
    with suppress(*UNSOLVED):
        if view.talon_count <= 1:
            game = as_game_for_two(view)
            return not Solver(game, CHECK_NODES).reaches(game, WIN)
    return False
