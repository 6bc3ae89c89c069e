"""Which days take scores. Day D opens when it begins anywhere, and closes when D+1 ends in UTC."""

from datetime import UTC, datetime, timedelta

from durak.match.daily import HOURS_AHEAD, HOURS_BEHIND, OPEN_DAYS


def today(now: float) -> str:
    return datetime.fromtimestamp(now, UTC).date().isoformat()


def latest_day(now: float) -> str:
    return today(now + 3600 * HOURS_AHEAD)


def is_current(day: str, now: float) -> bool:
    """Whether it is that date anywhere on Earth."""
    return today(now - 3600 * HOURS_BEHIND) <= day <= latest_day(now)


def first_open_day(now: float) -> str:
    return today(now - timedelta(days=OPEN_DAYS - 1).total_seconds())


def is_closed(day: str, now: float) -> bool:
    return day < first_open_day(now)
