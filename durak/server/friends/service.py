"""Everything that keeps the tables going, for as long as the server runs."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from durak.engine.errors import InputError
from durak.server.storage.database import Database
from durak.server.storage.threads import DatabaseThreads

from . import seats
from .circles import Circles
from .clock import Clock
from .dealer import Dealer
from .presence import Presence
from .store import CHANNEL, TableStore
from .tables import Tables
from .tasks import Tasks
from .waits import TURN_SECONDS, seconds_until_duty

EXPIRY_DAYS = 7
LATE_SECONDS = 2  # after which any instance does a duty that another was to do
LONGEST_WAIT = 180  # seconds, for any duty at any pause
RESUMED_AT_ONCE = 200
CACHED_SECONDS = 120
SETTLING = 6  # heartbeats, in which those who are still playing show it


class Friends:
    def __init__(self, database: Database, pause: float = 1) -> None:
        self._database, self._tasks, self.threads = database, Tasks(), DatabaseThreads()
        self.tables, self._clock = Tables(TableStore(database), self.threads, pause), Clock()
        self.circles, self.history = Circles(database), self.tables.store.history
        self.presence = Presence(self.tables, self._tasks, self._clock)
        self._dealer = Dealer(self.tables, self._tasks)

    async def forget(self, player: str) -> None:
        await self.threads.write(self.circles.forget, player)
        await self.tables.change_all(player, lambda table: seats.forget(table, player))
        await self.threads.write(self.history.forget, player)

    async def rename(self, player: str, name: str) -> None:
        await self.threads.write(self.circles.rename, player, name)
        await self.tables.change_all(player, lambda table: seats.rename(table, player, name))
        await self.threads.write(self.history.rename, player, name)

    async def _take_over(self) -> None:
        now, overdue = time.time(), self.tables.store.overdue
        found = await self.threads.read(overdue, now - LATE_SECONDS, now + LONGEST_WAIT)

        def is_in_hand(name: str, version: int) -> bool:
            entry = self.tables.entries.get(name)
            return bool(
                entry and entry.version >= version and self._dealer.has_planned(name, entry.table)
            )

        for name in [name for name, version in found if not is_in_hand(name, version)][
            :RESUMED_AT_ONCE
        ]:
            self._tasks.start(self._resume(name))

    async def _resume(self, name: str) -> None:
        entry = await self.tables.find(name, fresh=True)
        wait = seconds_until_duty(entry.table, self.tables.pause)
        if entry.table.duty == "time_out":  # nobody could move while the server was down
            wait = max(0, TURN_SECONDS - self._clock.steady_for())
        if not self._dealer.has_planned(name, entry.table):
            self._dealer.plan(name, entry.table, wait)

    async def _tidy(self) -> None:
        tables, now = self.tables, time.time()
        for name, entry in list(tables.entries.items()):
            if not entry.listeners and entry.used < time.monotonic() - CACHED_SECONDS:
                del tables.entries[name]
        if self._clock.steady_for() < SETTLING * self.presence.heartbeat:
            return
        await self.threads.write(self.history.expire, now)
        for name in await self.threads.read(tables.store.idle, now - EXPIRY_DAYS * 86_400):
            with suppress(InputError):  # it is gone, or is a later release's
                await tables.expire(name)

    async def _listen(self) -> None:
        async for message in self._database.notifications(CHANNEL):
            instance, name, version, state = message.split(" ", 3)
            if instance == self.tables.store.instance or name not in self.tables.entries:
                continue
            if state:
                with suppress(InputError):  # it is a later release's
                    self.tables.note(name, int(version), state)
            else:
                self._tasks.start(self.tables.refresh(name))

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._tasks.repeat(self._listen, 2)
        self._tasks.repeat(self._take_over, 1)
        self._tasks.repeat(self.presence.take_attendance, self.presence.heartbeat / 2)
        self._tasks.repeat(self._tidy, self.presence.heartbeat)
        try:
            yield
        finally:
            await self._tasks.stop()
            self._dealer.stop()
