"""Everything that keeps the tables going, for as long as the server runs."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from durak.server.storage.database import Database
from durak.server.storage.threads import DatabaseThreads

from .circles import Circles
from .dealer import Dealer
from .presence import Presence
from .store import CHANNEL, TableStore
from .tables import Tables
from .tasks import Tasks

EXPIRY_DAYS = 7
LATE_SECONDS = 2  # after which any instance makes a move that another was to make
CACHED_SECONDS = 120


class Friends:
    def __init__(self, database: Database, pause: float = 1) -> None:
        self._database, self._tasks, self.threads = database, Tasks(), DatabaseThreads()
        self.tables = Tables(TableStore(database), self.threads, pause)
        self.circles = Circles(database)
        self.presence = Presence(self.tables, self._tasks)
        self._dealer = Dealer(self.tables, self._tasks)

    async def forget(self, player: str) -> None:
        await self.threads.write(self.circles.forget, player)
        await self.tables.forget(player)

    async def _take_over(self) -> None:
        for name in await self.threads.read(self.tables.store.overdue, time.time() - LATE_SECONDS):
            self._tasks.start(self._resume(name))

    async def _resume(self, name: str) -> None:
        self._dealer.plan(await self.tables.find(name, fresh=True), 0)

    async def _tidy(self) -> None:
        tables, before = self.tables, time.time() - EXPIRY_DAYS * 86_400
        for name, entry in list(tables.entries.items()):
            if not entry.listeners and entry.used < time.monotonic() - CACHED_SECONDS:
                del tables.entries[name]
        while await self.threads.write(tables.store.expire, before):
            pass

    async def _listen(self) -> None:
        async for message in self._database.notifications(CHANNEL):
            name, version = message.split()
            if (entry := self.tables.entries.get(name)) and int(version) > entry.version:
                self._tasks.start(self.tables.refresh(name))

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._tasks.repeat(self._listen, 2)
        self._tasks.repeat(self._take_over, 1)
        self._tasks.repeat(self.presence.take_attendance, self.presence.heartbeat / 2)
        self._tasks.repeat(self._tidy, 60)
        try:
            yield
        finally:
            await self._tasks.stop()
            self._dealer.stop()
