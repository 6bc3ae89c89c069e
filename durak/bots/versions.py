"""Which version of the computer plays on which day. docs/computer.md says how to add one."""

from collections.abc import Callable

from durak.engine.cards import Move
from durak.engine.view import View

from . import levels

# Oldest first. A version starts at a UTC midnight, and plays the dailies from that date on.
SCHEDULE = [("2026-01-01", "anna-1")]
# The versions that this release can still play and verify.
PLAYERS: dict[str, Callable[[str, View], Move]] = {levels.VERSION: levels.choose}
MIXED = "mixed"  # in a record: the version changed during the match


def version_on(date: str) -> str:
    started = [name for first_day, name in SCHEDULE if first_day <= date]
    return started[-1] if started else SCHEDULE[0][1]
