"""The checks that a score gets at once. The computer's moves are checked later, by the verifier."""

import json
from typing import NamedTuple

from durak.bots import versions
from durak.engine.errors import InputError, bad_field, quoted
from durak.engine.rules import CLASSIC
from durak.formats import fields
from durak.formats.records import record_of, replay
from durak.match.daily import daily_date
from durak.match.match import Match
from durak.server.http import player_and_name
from durak.server.requests import NewScore

from .days import is_closed, latest_day


class Submission(NamedTuple):
    player: str  # hashed
    name: str
    day: str
    level: str
    score: int
    record: str  # in one spelling, so that the same match always compares equal


def _open_day(match: Match, now: float) -> str:
    day = daily_date(match.setup.seed)
    if match.setup.length != "daily" or day is None:
        raise InputError("not_daily", 'only a record with mode "daily" and a daily seed is ranked')
    if day > latest_day(now):
        raise InputError("early", f"the daily of {day} has not begun anywhere")
    if is_closed(day, now):
        raise InputError("closed", f"the daily of {day} has closed")
    return day


def _check_fair(match: Match, day: str) -> None:
    setup, due = match.setup, versions.version_on(day)
    if any(deal.own_deck or deal.own_first for deal in match.deals) or setup.number != 1:
        raise InputError("own_deal", 'a daily may not give its own "deck", "first" or "number"')
    if setup.rules != CLASSIC:
        raise InputError("house_rules", "the daily is played by the classic rules")
    if setup.assisted:
        raise InputError("assisted", "an assisted match is not ranked")
    if not match.over:
        raise InputError("not_finished", "the match is not finished")
    if setup.version not in (None, due):
        message = f"the page is out of date: {day} is played by {due}, not {quoted(setup.version)}"
        raise InputError("outdated", message)


def read_submission(body: NewScore, now: float) -> Submission:
    player, name = player_and_name(body)
    match = replay(fields.required(body, "record"))
    day, level = _open_day(match, now), match.setup.level
    if level is None:
        raise InputError("missing", '"level" is missing')
    if level not in versions.LEVELS:
        raise bad_field("level", "one of " + ", ".join(versions.LEVELS), level)
    _check_fair(match, day)
    match.setup = match.setup._replace(
        version=versions.version_on(day), names=(), portraits=(), start=0, guessed=False
    )
    match.stand_ins = {}  # or a copy of a match could pass for another
    return Submission(player, name, day, level, match.score(), json.dumps(record_of(match)))
