"""`durak review`."""

import sys
from argparse import Namespace

from durak.formats import lines
from durak.formats.jsontext import MAX_BYTES, Json
from durak.formats.records import parse_record, replay, rule_warning

from .options import Commands, command


def _review(data: bytes) -> Json:
    from durak.coach.assess import is_unsure
    from durak.coach.english import sentence
    from durak.coach.grades import FAULTS
    from durak.coach.review import MAX_REVIEWED, verdicts_of

    record = parse_record(data)
    match, moves = replay(record), []
    notation = match.setup.rules.notation
    for index in range(len(match.games)):
        for ply, verdict in verdicts_of(match, index):
            reason = verdict.reason and sentence(verdict.reason.message(notation))
            moves.append(
                {
                    "game": index + 1,
                    "ply": ply,
                    "move": notation.name(verdict.played),
                    "grade": verdict.grade,
                    "better": notation.name(verdict.best) if verdict.grade in FAULTS else None,
                    "reason": reason,
                    "before": round(verdict.before, 3),
                    "after": round(verdict.after, 3),
                    "exact": verdict.exact,
                }
            )
    answer: Json = {"moves": moves, "unsure": is_unsure(match.setup.rules)}
    cut = any(len(game.history) > MAX_REVIEWED for game in match.games)
    warning = rule_warning(record) or (
        cut and f"only a game's first {MAX_REVIEWED} moves are graded"
    )
    return {**answer, "warning": warning} if warning else answer


def run_review(options: Namespace) -> int:
    """Grade each of seat 0's unforced moves, and say what was wrong with the faults."""
    if options.file == "-":
        lines.answer_lines(_review)
        return 0
    with open(options.file, "rb") as file:
        data = file.read(MAX_BYTES + 1)
    if options.json:
        return 0 if lines.answer(data, _review) else 1
    answer = _review(data)
    for one in answer["moves"]:
        line = f"Game {one['game']}, move {one['ply'] + 1:3}: {one['move']:4} {one['grade']}"
        print(f"{line}. Better: {one['better']}. {one['reason']}" if one["better"] else line)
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
