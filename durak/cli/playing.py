"""`durak replay` and `durak bot`."""

from argparse import Namespace

from durak.bots.ladder import LADDER
from durak.bots.versions import LEVELS, VERSIONS, choose
from durak.engine.game import Game
from durak.formats import lines
from durak.formats.jsontext import Json
from durak.formats.records import parse_record, replay, rule_warning, state_of, was_resigned
from durak.match.match import Match
from durak.match.scoring import points

from .options import Commands, command, read_file, warn


def _state(data: bytes) -> Json:
    record = parse_record(data)
    state = state_of(replay(record))
    return {**state, "warning": warning} if (warning := rule_warning(record)) else state


def _status(game: Game) -> str:
    def who(seat: int) -> str:
        return ("the player", "the computer")[seat] if game.rules.seats == 2 else f"seat {seat}"

    if not game.outcome:
        return f"{who(game.mover)} to move: {' '.join(game.rules.notation.names(game.legal))}"
    if not (duraks := game.outcome.duraks):
        return "a draw"
    how = "resigned" if was_resigned(game) else f"{'is' if len(duraks) == 1 else 'are'} the durak"
    score = f", {points(game, 0)} points" if game.rules.seats == 2 else ""
    return f"{' and '.join(map(who, duraks))} {how}{score}"


def _summary(match: Match) -> str:
    games = [
        f"Game {number}: {len(game.history)} moves, {_status(game)}"
        for number, game in enumerate(match.games, 1)
    ]
    state = "Finished" if match.over else "In progress"
    if match.setup.rules.seats == 2:
        state += f": {match.wins[0]}-{match.wins[1]}, score {match.score()}"
    return "\n".join([*games, state])


def run_replay(options: Namespace) -> int:
    """Replay a record and report the state after its last move."""
    if options.file == "-":
        lines.answer_lines(_state)
        return 0
    data = read_file(options.file)
    if options.json:
        return 0 if lines.answer(data, _state) else 1
    record = parse_record(data)
    print(_summary(replay(record)))
    if warning := rule_warning(record):
        warn(warning)
    return 0


def run_level(options: Namespace) -> None:
    """Answer each view on standard input with a move."""
    lines.answer_views(lambda view: choose(options.level, view, options.version))


def register(commands: Commands) -> None:
    parser = command(commands, "replay", run_replay)
    parser.add_argument("file", help="a record, or - for one record a line on standard input")
    parser.add_argument("--json", action="store_true", help="answer in JSON, as - always does")
    parser = command(commands, "bot", run_level)
    parser.add_argument("--level", choices=(*LEVELS, *LADDER), type=str.lower, default="hard")
    parser.add_argument(
        "--opponent",
        dest="version",
        choices=VERSIONS,
        type=str.lower,
        help="the computer's version (the newest)",
    )
