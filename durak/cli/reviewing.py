"""`durak review`."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from durak.engine.view import View
from durak.formats import lines
from durak.formats.jsontext import Json
from durak.formats.records import parse_record, replay, rule_warning

from .options import Commands, command, read_file, warn

if TYPE_CHECKING:
    from durak.coach.review import Finding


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


def _graded(game: int, view: View, found: "Finding") -> Json:
    from durak.coach.english import sentence

    assert found.verdict
    notation, verdict, reason = view.rules.notation, found.verdict, found.reason
    return {
        "game": game,
        "ply": found.ply,
        "move": notation.name(verdict.played.move),
        "grade": verdict.grade,
        "better": reason and notation.name(reason.better),
        "reason": reason and sentence(reason.message(notation)),
        "before": round(verdict.best.chance, 3),
        "after": round(verdict.played.chance, 3),
        "margin": round(verdict.margin / verdict.stakes, 3),
        "method": verdict.played.method,
        "exact": verdict.exact,
        "unsure": verdict.unsure,
    }


def _review(data: bytes, on_graded: Callable[[Json], None] | None = None) -> Json:
    from durak.coach.estimates import is_unsure
    from durak.coach.grades import accuracy, merit
    from durak.coach.likeness import played_like, total_of
    from durak.coach.review import MAX_REVIEWED, choices_of, judged

    record = parse_record(data)
    match, moves = replay(record), list[Json]()
    games, merits, slips = range(len(match.games)), [], []
    total = sum(1 for index in games for _ in choices_of(match, index))
    for index in games:
        for view, move in choices_of(match, index):
            with _progress(f"Grading {len(moves) + 1} of {total}"):
                found = judged(view, move)
            moves.append(_graded(index + 1, view, found))
            merits += [merit(found.verdict)] if found.verdict else []
            slips.append(found.slips)
            if on_graded:
                on_graded(moves[-1])
    percent = accuracy(merits)
    answer: Json = {
        "moves": moves,
        "accuracy": percent and round(percent, 1),
        "played_like": played_like(total_of(filter(None, slips))),
        "unsure": is_unsure(match.setup.rules),
    }
    cut = any(len(game.history) > MAX_REVIEWED for game in match.games)
    warning = rule_warning(record) or (
        cut and f"only a game's first {MAX_REVIEWED} moves are graded"
    )
    return {**answer, "warning": warning} if warning else answer


def _print_move(one: Json) -> None:
    line = f"Game {one['game']}, move {one['ply'] + 1:3}: {one['move']:4} {one['grade']}"
    line += " (not sure)" * one["unsure"]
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
    if answer["accuracy"] is not None:
        print(f"Accuracy: {answer['accuracy']:.0f}%.")
    if answer["played_like"]:
        print(f"Seat 0 played like the {answer['played_like'].title()}.")
    if answer["unsure"]:
        print("At this table the coach is less sure, except in solved endings.")
    if "warning" in answer:
        warn(answer["warning"])
    return 0


def register(commands: Commands) -> None:
    parser = command(commands, "review", run_review)
    parser.add_argument("file", help="a record, or - for one record a line on standard input")
    parser.add_argument("--json", action="store_true", help="answer in JSON, as - always does")
