"""`durak review`."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from durak.engine.cards import Move
from durak.engine.view import View
from durak.formats import lines
from durak.formats.jsontext import Json
from durak.formats.records import parse_record, replay, rule_warning

from .options import Commands, command, read_file


@contextmanager
def _progress(text: str) -> Iterator[None]:
    """Shown meanwhile on a terminal's standard error, and then rubbed out."""
    shown = sys.stderr.isatty()
    if shown:
        print(text, end="\r", file=sys.stderr, flush=True)
    try:
        yield
    finally:
        if shown:
            print(" " * len(text), end="\r", file=sys.stderr, flush=True)


def _graded(game: int, view: View, move: Move) -> Json:
    from durak.coach.english import sentence
    from durak.coach.grades import FAULTS, verdict_on

    verdict, notation = verdict_on(view, move), view.rules.notation
    return {
        "game": game,
        "ply": len(view.history),
        "move": notation.name(move),
        "grade": verdict.grade,
        "better": notation.name(verdict.best) if verdict.grade in FAULTS else None,
        "reason": verdict.reason and sentence(verdict.reason.message(notation)),
        "before": round(verdict.before, 3),
        "after": round(verdict.after, 3),
        "exact": verdict.exact,
    }


def _review(data: bytes, on_graded: Callable[[Json], None] | None = None) -> Json:
    from durak.coach.assess import is_unsure
    from durak.coach.review import MAX_REVIEWED, choices_of

    record = parse_record(data)
    match, moves = replay(record), list[Json]()
    games = range(len(match.games))
    total = sum(1 for index in games for _ in choices_of(match, index))
    for index in games:
        for view, move in choices_of(match, index):
            with _progress(f"Grading {len(moves) + 1} of {total}"):
                moves.append(_graded(index + 1, view, move))
            if on_graded:
                on_graded(moves[-1])
    answer: Json = {"moves": moves, "unsure": is_unsure(match.setup.rules)}
    cut = any(len(game.history) > MAX_REVIEWED for game in match.games)
    warning = rule_warning(record) or (
        cut and f"only a game's first {MAX_REVIEWED} moves are graded"
    )
    return {**answer, "warning": warning} if warning else answer


def _print_move(one: Json) -> None:
    line = f"Game {one['game']}, move {one['ply'] + 1:3}: {one['move']:4} {one['grade']}"
    advice = f". Better: {one['better']}. {one['reason']}" if one["better"] else ""
    print(line + advice, flush=True)


def run_review(options: Namespace) -> int:
    """Grade each of seat 0's unforced moves, and say what was wrong with the faults."""
    if options.file == "-":
        lines.answer_lines(_review)
        return 0
    data = read_file(options.file)
    if options.json:
        return 0 if lines.answer(data, _review) else 1
    answer = _review(data, _print_move)
    if not answer["moves"]:
        print("Seat 0 had no choice to make.")
    if answer["unsure"]:
        print("At this table the coach is less sure, except in solved endings.")
    if "warning" in answer:
        print(f"durak: warning: {answer['warning']}", file=sys.stderr)
    return 0


def register(commands: Commands) -> None:
    parser = command(commands, "review", run_review)
    parser.add_argument("file", help="a record, or - for one record a line on standard input")
    parser.add_argument("--json", action="store_true", help="answer in JSON, as - always does")
