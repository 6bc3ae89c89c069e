"""From a link's parameters to a dealt match. This is the one place where they are checked."""

from __future__ import annotations

from typing import TYPE_CHECKING

from durak.bots.ladder import LADDER, level_of
from durak.bots.versions import LEVELS
from durak.engine.errors import InputError, bad_field, quoted
from durak.engine.notation import NOTATIONS
from durak.engine.rules import CLASSIC, MOST_SEATS, Rules
from durak.formats import fields
from durak.formats.records import parse_setup
from durak.formats.rules import rules_from_names
from durak.match.daily import DAILY_PREFIX, is_date
from durak.match.match import Match

if TYPE_CHECKING:
    from .requests import ChosenPuzzle, Link


def date_of(link: Link | ChosenPuzzle) -> str:
    date = str(fields.required(link, "date"))
    if not is_date(date):
        raise bad_field("date", "a day written YYYY-MM-DD", date)
    return date


def _check_opponents(link: Link) -> None:
    names = f"{link.get('level', '')} {link.get('levels', '')}".lower().replace(",", " ").split()
    for name in names:
        if name not in (*LEVELS, *LADDER):
            known = ", ".join(map(level_of, LADDER))
            raise InputError("level", f"there is no opponent {quoted(name)}", text=known)


def _rules(link: Link, *, daily: bool) -> Rules:
    seats, pack = link.get("seats", CLASSIC.seats), link.get("pack", CLASSIC.pack)
    if isinstance(seats, str) or not 2 <= seats <= MOST_SEATS:
        raise InputError("seats", f"a table has 2 to {MOST_SEATS} seats, not {quoted(seats)}")
    if isinstance(pack, str) or pack not in NOTATIONS:
        raise InputError("pack", f"there is no pack of {quoted(pack)} cards")
    if daily and (seats, pack) != (CLASSIC.seats, CLASSIC.pack):
        raise InputError("daily_table", "a daily is for two, with the classic pack")
    return CLASSIC if daily else rules_from_names(link.get("rules", ""), seats, pack)


def match_of(link: Link) -> Match:
    if link.get("seed", "").strip().lower().startswith(DAILY_PREFIX):
        raise InputError("daily_seed", "a daily is opened by its date, not by its seed")
    daily = link.get("mode") == "daily" or "date" in link
    seed = DAILY_PREFIX + date_of(link) if daily else link.get("seed")
    _check_opponents(link)
    setup = parse_setup({**link, "seed": seed, "rules": _rules(link, daily=daily).changes})
    if daily and setup.level not in (None, *LEVELS):
        raise InputError("daily_level", "a daily is played at easy, medium or hard")
    match = Match(setup)
    match.deal(first=fields.optional_whole(link, "first", 0, setup.rules.seats - 1))
    return match
