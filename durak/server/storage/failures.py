"""Saying in one line why the database failed."""

import logging
import sqlite3
import time

from sqlalchemy.exc import DBAPIError

LOG_SECONDS = 60
_LOCK_NOT_AVAILABLE = "55P03"  # PostgreSQL's SQLSTATE

log = logging.getLogger(__name__)


def cause(error: BaseException) -> str:
    """The driver's own words. SQLAlchemy's add the statement, with players' data in it."""
    reason = error.orig if isinstance(error, DBAPIError) else error
    return str(reason).strip().partition("\n")[0] or type(reason).__name__


def is_busy(error: DBAPIError) -> bool:
    """Whether the database works, and only had to wait too long for another writer."""
    if isinstance(error.orig, sqlite3.Error):
        return getattr(error.orig, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY
    return getattr(error.orig, "sqlstate", None) == _LOCK_NOT_AVAILABLE


class FailureLog:
    """Logs each cause once a minute, however many requests meet it."""

    def __init__(self) -> None:
        self._quiet_until: dict[str, float] = {}

    def report(self, reason: str) -> None:
        now = time.monotonic()
        self._quiet_until = {old: until for old, until in self._quiet_until.items() if until > now}
        if reason not in self._quiet_until:
            self._quiet_until[reason] = now + LOG_SECONDS
            log.error("the database failed: %s", reason)
