"""`durak analyse`."""

from argparse import Namespace
from functools import partial

from durak.formats import lines
from durak.formats.jsontext import Json

from .options import Commands, command, read_file, warn


def _row(one: Json) -> str:
    margin = "" if one["exact"] else f"{100 * one['margin']:.1f}"
    grade = one["grade"] + "?" * one["unsure"]
    figures = f"{100 * one['chance']:5.1f}%  {margin:>6}  {one['method'].replace('_', ' '):10}"
    return f"{one['move']:4}  {figures}  {grade:11}  {one['reason']}"


def _table(answer: Json) -> str:
    rows = ["move  chance  margin  method      grade        reason", *map(_row, answer["moves"])]
    rows.append("The chance is of not being the durak, and a draw counts half.")
    if any(one["unsure"] for one in answer["moves"]):
        rows.append("A move marked ? may be as good as the best.")
    if answer["guessed"]:
        rows.append("Some discards were not given, so the coach guessed over the missing cards.")
    return "\n".join(rows)


def run_analyse(options: Namespace) -> int:
    """Rank every legal move of a position, with its chance and a reason."""
    from durak.api import analyse, checked_effort

    respond = partial(analyse, effort=checked_effort(options.effort))
    if options.file == "-":
        lines.answer_lines(respond)
        return 0
    data = read_file(options.file)
    if options.json:
        return 0 if lines.answer(data, respond) else 1
    print(_table(answer := respond(data)))
    if "warning" in answer:
        warn(answer["warning"])
    return 0


def register(commands: Commands) -> None:
    parser = command(commands, "analyse", run_analyse)
    parser.add_argument(
        "file",
        help='a file with a view, a record or a position such as {"trump": "H", "hand": '
        '"6D 9C QH", "opponent": "8S 8H"}, or - for one a line on standard input',
    )
    parser.add_argument("--json", action="store_true", help="answer in JSON, as - always does")
    parser.add_argument(
        "--effort", type=int, metavar="N", help="from 0, the quickest, to 5, the firmest (2)"
    )
