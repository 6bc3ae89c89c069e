"""Days, and the seed that each stands for. A day is the player's own date, written YYYY-MM-DD."""

DAILY_PREFIX = "daily/"
FIRST_DAY = "2026-01-01"
OPEN_DAYS = 2  # a daily takes scores until the next day ends in UTC
HOURS_AHEAD, HOURS_BEHIND = 14, 12  # of UTC, in the first time zone and the last


def is_date(text: str) -> bool:
    """Whether this is a real day. (`datetime` would slow the page's start.)"""
    parts = text.split("-")
    if [len(part) for part in parts] != [4, 2, 2] or not text.isascii():
        return False
    if not all(part.isdigit() for part in parts):
        return False
    year, month, day = map(int, parts)
    leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    lengths = (31, 28 + leap, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
    return year > 0 and 1 <= month <= 12 and 1 <= day <= lengths[month - 1]


def daily_date(seed: str | None) -> str | None:
    return seed.removeprefix(DAILY_PREFIX) if seed and seed.startswith(DAILY_PREFIX) else None
