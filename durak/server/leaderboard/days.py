"""Which days take scores. Day D opens at its UTC midnight and closes when D+1 ends."""

from datetime import UTC, datetime, timedelta

from durak.match.daily import OPEN_DAYS


def today(now: float) -> str:
    return datetime.fromtimestamp(now, UTC).date().isoformat()


def first_open_day(now: float) -> str:
    return today(now - timedelta(days=OPEN_DAYS - 1).total_seconds())


def is_closed(day: str, now: float) -> bool:
    return day < first_open_day(now)
