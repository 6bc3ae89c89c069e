"""Logging an exception that nobody expected, without its message, which might name a card."""

import logging
import traceback
from functools import lru_cache

from durak.engine.errors import InputError

log = logging.getLogger(__name__)


@lru_cache(100)  # what fails is often tried again every second
def _log_once(kind: str, where: str, lines: str) -> None:
    log.error("%s %s:\n%s", kind, where, lines)


def log_fault(error: Exception, where: str) -> None:
    kind = error.code if isinstance(error, InputError) else type(error).__name__
    _log_once(kind, where, "".join(traceback.format_tb(error.__traceback__)))
