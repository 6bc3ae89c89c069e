"""The commands of play. Each answers with the new record and its screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from durak.bots.versions import LEVELS
from durak.engine.errors import InputError, bad_field
from durak.engine.rules import CLASSIC
from durak.formats import fields
from durak.formats.jsontext import Json
from durak.formats.records import parse_setup, record_of, was_resigned
from durak.formats.rules import rules_from_names
from durak.match.daily import DAILY_PREFIX, daily_date, is_date
from durak.match.match import Match

from .screen import reply_of
from .session import kind_of, session_of

if TYPE_CHECKING:
    from .messages import Reply

SKIPPED_AT_ONCE = 12  # steps, so that no command takes long


def date_of(command: Json) -> str:
    date = str(fields.required(command, "date"))
    if not is_date(date):
        raise bad_field("date", "a day written YYYY-MM-DD", date)
    return date


def start(command: Json) -> Reply:
    """Deals from a link's parameters: mode, level, seed or date, the table, number and first."""
    if fixed := kind_of(command).fixed_start():
        return show({**command, "record": fixed[0], "start": fixed[1]})
    table = {key: command[key] for key in ("seats", "pack") if command.get(key) is not None}
    for key, value in table.items():
        if type(value) is not int:
            raise bad_field(key, "a whole number", value)
    rules = rules_from_names(str(command.get("rules") or ""), **table)
    setup = parse_setup({**command, "rules": rules.changes})
    if daily_date(setup.seed):
        raise InputError("daily_seed", "a daily is opened by its date, not by its seed")
    if setup.length == "daily" or command.get("date") is not None:
        setup = setup._replace(seed=DAILY_PREFIX + date_of(command), rules=CLASSIC, levels=())
        if setup.level not in (None, *LEVELS):
            raise InputError("daily_level", "a daily is played at easy, medium or hard")
    match = Match(setup)
    match.deal(first=fields.optional_whole(command, "first", 0, setup.rules.seats - 1))
    return show({**command, "record": record_of(match)})


def show(command: Json) -> Reply:
    return reply_of(session_of(command))


def move(command: Json) -> Reply:
    session = session_of(command)
    since = len(session.game.history)
    for text in fields.words(command, "move"):  # a lead of several cards is several moves
        session.play(session.game.rules.notation.move(text))
    return reply_of(session, since)


def step(command: Json) -> Reply:
    session = session_of(command)
    since = len(session.game.history)
    session.step()
    return reply_of(session, since)


def skip(command: Json) -> Reply:
    """Hurries on a game that the player is out of."""
    session = session_of(command)
    for _ in range(SKIPPED_AT_ONCE if session.is_out else 0):
        session.step()
    return reply_of(session)


def next_game(command: Json) -> Reply:
    session = session_of(command)
    session.match.deal()
    return reply_of(session)


def resign(command: Json) -> Reply:
    session = session_of(command)
    session.resign()
    return reply_of(session)


def undo(command: Json) -> Reply:
    session = session_of(command)
    session.mark_assisted()
    point = session.undo_point()
    if point is not None and not was_resigned(session.game):
        session.match.games[-1] = session.match.position(-1, point)
    return reply_of(session)


def track(command: Json) -> Reply:
    session = session_of(command)
    session.mark_assisted()
    return reply_of(session)


def opening(date: str, level: str) -> Reply:
    """A daily up to the player's first decision, for the page to draw before Python is up."""
    command = {"mode": "daily", "date": date, "level": level, "kind": "ranked"}
    reply = start(command)
    while reply["screen"]["state"] == "waiting":
        reply = step({**command, "record": reply["record"]})
    return reply
