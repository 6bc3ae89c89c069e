"""The commands of ordinary play. Each answers with the new record and its screen."""

from durak.formats import fields
from durak.engine.cards import parse_move
from durak.engine.deal import DAILY_PREFIX, daily_date, is_date
from durak.engine.errors import InputError, bad_field
from durak.formats.jsontext import Json
from durak.match.match import PLAYER, Match, was_resigned
from durak.formats.records import parse_setup, record_of
from durak.engine.rules import CLASSIC, rules_from_names

from .screen import screen_of, summary_of
from .sitting import Sitting, sitting_of


def answer(sitting: Sitting) -> Json:
    match = sitting.match
    return {"record": record_of(match), "screen": screen_of(sitting), "summary": summary_of(match)}


def start(command: Json) -> Json:
    """Deals from a link's parameters: mode, level, seed or date, rules, number and first."""
    setup = parse_setup({**command, "rules": None})
    if daily_date(setup.seed):
        raise InputError("daily_seed", "a daily is opened by its date, not by its seed")
    setup = setup._replace(rules=rules_from_names(str(command.get("rules") or "")))
    if setup.mode == "daily" or command.get("date") is not None:
        date = str(fields.required(command, "date"))
        if not is_date(date):
            raise bad_field("date", "a day written YYYY-MM-DD", date)
        setup = setup._replace(seed=DAILY_PREFIX + date, rules=CLASSIC)
    match = Match(setup)
    match.deal(first=None if command.get("first") is None else fields.whole(command, "first", 0, 1))
    return answer(sitting_of({**command, "record": record_of(match)}))


def show(command: Json) -> Json:
    return answer(sitting_of(command))


def move(command: Json) -> Json:
    sitting = sitting_of(command)
    if sitting.game.mover != PLAYER and not sitting.game.over:
        raise InputError("not_your_turn", "it is the computer's turn")
    sitting.game.play(parse_move(fields.required(command, "move")))
    return answer(sitting)


def step(command: Json) -> Json:
    sitting = sitting_of(command)
    sitting.step()
    return answer(sitting)


def next_game(command: Json) -> Json:
    sitting = sitting_of(command)
    sitting.match.deal()
    return answer(sitting)


def resign(command: Json) -> Json:
    sitting = sitting_of(command)
    if not sitting.game.over:
        sitting.game.resign(PLAYER)
    return answer(sitting)


def undo(command: Json) -> Json:
    sitting = sitting_of(command)
    sitting.mark_assisted()
    point = sitting.undo_point()
    if point is not None and not was_resigned(sitting.game):
        sitting.match.games[-1] = sitting.match.position(-1, point)
    return answer(sitting)


def track(command: Json) -> Json:
    sitting = sitting_of(command)
    sitting.mark_assisted()
    return answer(sitting)


def opening(date: str, level: str) -> Json:
    """A daily up to the player's first decision, for the page to draw before Python is up."""
    command = {"mode": "daily", "date": date, "level": level, "kind": "ranked"}
    reply = start(command)
    while reply["screen"]["state"] == "waiting":
        reply = step({**command, "record": reply["record"]})
    return reply
