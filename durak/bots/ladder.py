"""The opponents, weakest first. Three of them are the levels, whose names records and boards keep."""

LADDER = ("mouse", "hare", "rooster", "hedgehog", "wolf", "goat", "fox", "bear")
LEVEL_RUNGS = {"easy": "hare", "medium": "wolf", "hard": "bear"}


def opponent_of(level: str) -> str:
    return LEVEL_RUNGS.get(level, level)


def level_of(opponent: str) -> str:
    return next((level for level, rung in LEVEL_RUNGS.items() if rung == opponent), opponent)
