"""The opponents, weakest first. Three are the levels, whose names records and boards keep."""

from typing import TypedDict

LADDER = ("mouse", "hare", "rooster", "hedgehog", "wolf", "goat", "fox", "bear")
LEVEL_RUNGS = {"easy": "hare", "medium": "wolf", "hard": "bear"}


class Rating(TypedDict):
    id: str
    rating: int
    interval: list[int]
    step: float | None  # its score against the one below, in percent


def opponent_of(level: str) -> str:
    return LEVEL_RUNGS.get(level, level)


def level_of(opponent: str) -> str:
    return next((level for level, rung in LEVEL_RUNGS.items() if rung == opponent), opponent)
