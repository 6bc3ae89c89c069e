"""`durak replay` and `durak bot`."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator

from durak.bots.versions import choose
from durak.engine.cards import MOVE_NAMES, names
from durak.engine.errors import InputError
from durak.formats.jsontext import MAX_BYTES, Json, read_object
from durak.match.match import LEVELS, Match, points, was_resigned
from durak.formats.protocol import parse_view
from durak.formats.records import ignored_rule, parse_record, replay, summary
from durak.engine.rules import HOUSE_RULES, Rules

from .options import Commands, command

_SEATS = ("the player", "the computer")


def _lines() -> Iterator[bytes]:
    """Lines of standard input. One past the limit is cut short, so memory stays bounded."""
    while line := sys.stdin.buffer.readline(MAX_BYTES + 2):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(MAX_BYTES)
        if line.strip():
            yield line.removesuffix(b"\n")


def _answer(data: bytes, respond: Callable[[bytes], Json]) -> bool:
    try:
        answer = respond(data)
    except InputError as error:
        answer = {"error": str(error)}
    print(json.dumps(answer), flush=True)
    return "error" not in answer


def _warning(record: Json) -> str | None:
    rule = ignored_rule(record)
    if rule is None:
        return None
    if rule in HOUSE_RULES:
        advice = f"a record spells it {json.dumps(HOUSE_RULES[rule])}"
    else:
        advice = f"the rules are {', '.join(Rules._fields)}"
    return f'the rule "{rule}" was ignored: {advice}'


def _state(data: bytes) -> Json:
    record = parse_record(data)
    state = summary(replay(record))
    return {**state, "warning": warning} if (warning := _warning(record)) else state


def _story(match: Match) -> str:
    lines = []
    for number, game in enumerate(match.games, 1):
        if not game.over:
            ending = f"{_SEATS[game.mover]} to move: {' '.join(names(game.legal))}"
        elif game.winner is None:
            ending = "a draw"
        else:
            how = "resigned" if was_resigned(game) else "is the durak"
            ending = f"{_SEATS[1 - game.winner]} {how}, {points(game)} points"
        lines.append(f"Game {number}: {len(game.history)} moves, {ending}")
    state = "Finished" if match.over else "In progress"
    return "\n".join([*lines, f"{state}: {match.wins[0]}-{match.wins[1]}, score {match.score}"])


def run_replay(options: Namespace) -> int:
    """Replay a record and report the state after its last move."""
    if options.file == "-":
        for line in _lines():
            _answer(line, _state)
        return 0
    with open(options.file, "rb") as file:
        data = file.read(MAX_BYTES + 1)
    if options.json:
        return 0 if _answer(data, _state) else 1
    record = parse_record(data)
    print(_story(replay(record)))
    if warning := _warning(record):
        print(f"durak: warning: {warning}", file=sys.stderr)
    return 0


def run_bot(options: Namespace) -> None:
    """Answer each view on standard input with a move."""

    def move(line: bytes) -> Json:
        view = parse_view(read_object(line, finite=False))  # unknown keys may hold anything
        return {"move": MOVE_NAMES[choose(options.level, view)]}

    for line in _lines():
        _answer(line, move)


def register(commands: Commands) -> None:
    parser = command(commands, "replay", run_replay)
    parser.add_argument("file", help="a record, or - for one record a line on standard input")
    parser.add_argument("--json", action="store_true", help="answer in JSON, as - always does")
    parser = command(commands, "bot", run_bot)
    parser.add_argument("--level", choices=LEVELS, type=str.lower, default="hard")
