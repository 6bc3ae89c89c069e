"""Whether the times in the database can be compared with the present."""

import time

JUMP_SECONDS = 5


class Clock:
    def __init__(self) -> None:
        self._since = time.monotonic()
        self._offset = time.time() - self._since

    def steady_for(self) -> float:
        """Seconds since the server started, woke from sleep, or had its clock set."""
        now = time.monotonic()
        offset, before = time.time() - now, self._offset
        self._offset = offset
        if abs(offset - before) > JUMP_SECONDS:
            self._since = now
        return now - self._since
