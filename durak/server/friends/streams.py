"""Server-sent events: a table's state for one seat, at once and after each change."""

import asyncio
import json
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Callable
from typing import Generic

from sse_starlette import EventSourceResponse

from durak.engine.errors import InputError
from durak.server.http import Data

from .tables import Entry

PER_SEAT, PER_NETWORK = 4, 200
SEND_SECONDS = 30
UNPACKED = {"content-encoding": "identity"}  # or Caddy holds events back to compress them


class Stream(EventSourceResponse, Generic[Data]):
    """Each event is one of these, as JSON."""


class Streams:
    def __init__(self, ping: float, *, limited: bool) -> None:
        self._ping, self._limited = ping, limited
        self._of_network: Counter[str] = Counter()
        self._of_seat: defaultdict[tuple[str, str], list[asyncio.Event]] = defaultdict(list)

    def open(
        self, entry: Entry, player: str, network: str, answer: Callable[[], Data]
    ) -> Stream[Data]:
        if self._limited and self._of_network[network] >= PER_NETWORK:
            raise InputError("too_many", f"the limit is {PER_NETWORK} streams from one address")
        events = self._events(entry, player, network, answer)
        return Stream(events, ping=self._ping, send_timeout=SEND_SECONDS, headers=UNPACKED)

    async def _events(
        self, entry: Entry, player: str, network: str, answer: Callable[[], Data]
    ) -> AsyncIterator[dict[str, str]]:
        changed, key = asyncio.Event(), (entry.name, player)
        own = self._of_seat[key]
        own.append(changed)
        if len(own) > PER_SEAT:  # the oldest gives way, since it has most likely lost its signal
            own.pop(0).set()
        entry.listeners.add(changed)
        self._of_network[network] += 1
        try:
            while changed in own and not entry.gone:
                changed.clear()
                try:
                    data = answer()
                except InputError:  # the player has left
                    return
                yield {"id": str(entry.version), "data": json.dumps(data, separators=(",", ":"))}
                await changed.wait()
        finally:
            entry.listeners.discard(changed)
            self._of_network[network] -= 1
            if not self._of_network[network]:
                del self._of_network[network]
            own[:] = [other for other in own if other is not changed]
            if not own:
                self._of_seat.pop(key, None)
