"""The commands of play. Each answers with the new record and its screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from durak.engine.errors import InputError, bad_field
from durak.engine.rules import CLASSIC
from durak.formats import fields
from durak.formats.jsontext import Json
from durak.formats.records import parse_setup, record_of, was_resigned
from durak.formats.rules import FORMAT_1_KEYS, rules_from_names
from durak.match.daily import DAILY_PREFIX, daily_date, is_date
from durak.match.match import Match

from .screen import reply_of
from .session import mode_of, session_of

if TYPE_CHECKING:
    from .messages import Reply

OFFERED_RULES = FORMAT_1_KEYS  # those that the page's table can show


def date_of(command: Json) -> str:
    date = str(fields.required(command, "date"))
    if not is_date(date):
        raise bad_field("date", "a day written YYYY-MM-DD", date)
    return date


def start(command: Json) -> Reply:
    """Deals from a link's parameters: mode, level, seed or date, rules, number and first."""
    if fixed := mode_of(command).fixed_start():
        return show({**command, "record": fixed[0], "start": fixed[1]})
    setup = parse_setup({**command, "rules": None})
    if daily_date(setup.seed):
        raise InputError("daily_seed", "a daily is opened by its date, not by its seed")
    setup = setup._replace(rules=rules_from_names(str(command.get("rules") or "")))
    if setup.mode == "daily" or command.get("date") is not None:
        setup = setup._replace(seed=DAILY_PREFIX + date_of(command), rules=CLASSIC)
    for key in setup.rules.changes.keys() - OFFERED_RULES:
        raise InputError("table", f'the page cannot play with the rule "{key}"', rule=key)
    match = Match(setup)
    match.deal(first=fields.optional_whole(command, "first", 0, setup.rules.seats - 1))
    return show({**command, "record": record_of(match)})


def show(command: Json) -> Reply:
    return reply_of(session_of(command))


def move(command: Json) -> Reply:
    session = session_of(command)
    session.play(session.game.rules.notation.move(fields.required(command, "move")))
    return reply_of(session)


def step(command: Json) -> Reply:
    session = session_of(command)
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
