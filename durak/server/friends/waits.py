"""How long the server waits before it acts. That follows from what every seat can see."""

import random

from .table import Table

TURN_SECONDS = 60  # after which the others need not wait for a person
SHUFFLE_SECONDS = 3  # for the devices' parts of the seed
# In units of the pause.
WAITS = {"move": (0.6, 1.3), "search": (1.2, 1.6), "pass": (0.6, 0.6), "deal": (12, 12)}
SEARCHERS, SEARCHED_TALON = ("fox", "hard"), 4

_random = random.SystemRandom()


def may_search(table: Table) -> bool:
    """Whether the computer that is to move could take long, if it has a choice."""
    game = table.game
    is_late = len(game.seating.playing) == 2 and len(game.talon) <= SEARCHED_TALON
    return is_late and table.match.setup.level in SEARCHERS


def seconds_until_duty(table: Table, pause: float) -> float | None:
    match table.duty:
        case None:
            return None
        case "time_out":
            return TURN_SECONDS
        case "shuffle":
            return SHUFFLE_SECONDS
        case "move" if may_search(table):
            return pause * _random.uniform(*WAITS["search"])
        case duty:
            return pause * _random.uniform(*WAITS[duty])
