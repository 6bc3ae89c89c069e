"""The background check that every computer move in a record is the one its level makes."""

import json
import logging
import threading
import time

from sqlalchemy.exc import SQLAlchemyError

from durak.bots import versions
from durak.formats.records import replay
from durak.server.storage.failures import FailureLog, cause

from .days import today
from .moves import first_fault
from .store import Store

IDLE_SECONDS = 1.0
BUSY_SECONDS = 0.05  # requests this recent mean that more are coming
REST_PER_WORK = 4  # under load the verifier takes a fifth of the time

log = logging.getLogger(__name__)


class _StoppedError(Exception):
    pass


class Verifier:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._wake, self._stop = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._work, name="verifier", daemon=True)
        self._last_request = self._rested = 0.0
        self._failures, self._tidied = FailureLog(), ""

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stop.set()
        self._wake.set()
        self._thread.join()

    def note_submission(self) -> None:
        self._last_request = time.monotonic()
        self._wake.set()

    def _pause(self) -> None:
        now = time.monotonic()
        if now - self._last_request < BUSY_SECONDS:
            self._stop.wait(REST_PER_WORK * (now - self._rested))
        self._rested = time.monotonic()
        if self._stop.is_set():
            raise _StoppedError

    def verify_next(self) -> bool:
        """Returns whether there was anything to do."""
        job = self._store.claim(time.time())
        if job is None:
            return False
        match, self._rested = replay(json.loads(job.record)), time.monotonic()
        if match.setup.version not in versions.VERSIONS:
            # The lease runs out, and an instance that has this version takes the entry.
            log.warning("entry %d waits for version %s", job.entry, match.setup.version)
            return True
        try:
            self._store.settle(job, first_fault(match, self._pause))
        except _StoppedError:
            self._store.release(job)
        return True

    def _tidy_daily(self, now: float) -> None:
        if self._tidied != today(now):
            self._store.tidy(now)
            self._tidied = today(now)

    def _work(self) -> None:
        while not self._stop.is_set():
            self._wake.clear()
            try:
                self._tidy_daily(time.time())
                if not self.verify_next():
                    self._wake.wait(IDLE_SECONDS)
            except SQLAlchemyError as error:
                self._failures.report(cause(error))
                self._stop.wait(IDLE_SECONDS)
            except Exception:
                log.exception("an entry could not be verified, and stays in the queue")
                self._stop.wait(IDLE_SECONDS)
