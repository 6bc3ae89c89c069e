"""The computer's versions, by name. docs/computer.md says how to add one."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from durak.engine.cards import Move
from durak.engine.errors import InputError, bad_field, quoted
from durak.engine.rules import Rules
from durak.engine.view import View

from .ladder import LADDER, LEVEL_RUNGS, level_of
from .support import Support

LEVELS = tuple(LEVEL_RUNGS)  # of the daily and its boards
ALL_LEVELS = tuple(map(level_of, LADDER))
MIXED = "mixed"  # in a record: the version changed during the match


class Version(NamedTuple):
    package: str  # of durak.bots, with `choose(level, view)`. The page fetches each one apart.
    first_daily: str  # it plays the dailies from this date until the next version's
    rules: tuple[str, ...]  # the fields of Rules that it was made for
    levels: tuple[str, ...]
    packages: tuple[str, ...] = ()  # within its own. The page fetches one when a game needs it.

    def plays(self, rules: Rules) -> bool:
        return Support(self.package, self.rules).covers(rules)


# Oldest first. A released version is never changed or removed.
VERSIONS = {
    "anna-1": Version(
        "anna1", "2026-01-01", ("transfer", "first_bout_five", "swap", "draws"), LEVELS
    ),
    "anna-2": Version(
        "anna2",
        "2027-02-01",
        (
            *("transfer", "first_bout_five", "swap", "draws"),
            *("seats", "pack", "teams", "neighbours", "several"),
        ),
        ALL_LEVELS,
        ("classic", "tables"),
    ),
}
COACH_VERSION = "anna-2"  # whose network and solver the coach judges with


def newest() -> str:
    return next(reversed(VERSIONS))


def version_on(date: str) -> str:
    started = [name for name, version in VERSIONS.items() if version.first_daily <= date]
    return started[-1] if started else next(iter(VERSIONS))


def check_plays(name: str, rules: Rules) -> None:
    if name not in VERSIONS:
        message = f"the computer {quoted(name)} is unknown: this release has {', '.join(VERSIONS)}"
        raise InputError("opponent", message)
    if not VERSIONS[name].plays(rules):
        able = [other for other, version in VERSIONS.items() if version.plays(rules)]
        Support(name, VERSIONS[name].rules).check(rules, f"; try {able[-1]}" if able else "")


def choose(level: str, view: View, version: str | None = None) -> Move:
    """A level's move: a pure function of the view."""
    name = newest() if version is None else version
    check_plays(name, view.rules)
    level = level_of(level)
    if level not in VERSIONS[name].levels:
        raise bad_field("level", f"one of {', '.join(VERSIONS[name].levels)} for {name}", level)
    if len(view.legal) == 1:
        return view.legal[0]
    move: Callable[[str, View], Move] = import_module(f"durak.bots.{VERSIONS[name].package}").choose
    return move(level, view)
