"""The tables that this instance has in memory. The database has the truth."""

import asyncio
import json
import random
import re
import secrets
import time
from collections.abc import Callable
from contextlib import suppress

from durak.engine.errors import InputError
from durak.formats.jsontext import Json
from durak.server.storage.threads import DatabaseThreads

from .store import Change, TableStore
from .table import TABLE_FORMAT, Table
from .writer import Writer

# In units of the pause. A forced pass takes about as long as a person's, and so tells little.
WAITS = {"move": (0.6, 1.3), "pass": (0.8, 2.2), "deal": (12, 12)}


def no_table() -> InputError:
    return InputError("no_table", "there is no such table: it may have expired")


def _players(table: Table) -> set[str]:
    return {person.player for person in table.people if person}


class Entry:
    """One table, and whoever is waiting to hear of its changes."""

    def __init__(self, name: str, version: int, table: Table) -> None:
        self.name, self.version, self.table = name, version, table
        self.lock, self.listeners = asyncio.Lock(), set[asyncio.Event]()
        self.used, self.gone = time.monotonic(), False

    def announce(self) -> None:
        for listener in self.listeners:
            listener.set()

    def install(self, version: int, table: Table) -> None:
        if version > self.version:
            self.version, self.table = version, table
            self.announce()


class Tables:
    def __init__(self, store: TableStore, threads: DatabaseThreads, pause: float) -> None:
        self.store, self.threads, self.pause = store, threads, pause
        self.entries: dict[str, Entry] = {}
        self.on_due: Callable[[Entry, float], None] = lambda *_: None
        self._writer, self._random = Writer(store, threads), random.SystemRandom()

    async def refresh(self, name: str) -> Entry:
        is_id = re.fullmatch("[0-9a-f]{24}", name)
        row = await self.threads.read(self.store.read, name) if is_id else None
        if not row:
            self.drop(name)
            raise no_table()
        version, entry = row[0], self.entries.get(name)
        if not entry or version > entry.version:
            data = json.loads(row[1])
            if data["format"] not in range(1, TABLE_FORMAT + 1):
                raise no_table()
            entry = self.entries.setdefault(
                name, Entry(name, version, table := Table.from_json(data))
            )
            entry.install(version, table)
        return entry

    async def find(self, name: str, *, fresh: bool = False) -> Entry:
        entry = (not fresh and self.entries.get(name)) or await self.refresh(name)
        entry.used = time.monotonic()
        return entry

    def drop(self, name: str) -> None:
        if entry := self.entries.pop(name, None):
            entry.gone = True
            entry.announce()

    async def open(self, table: Table) -> str:
        name = secrets.token_hex(12)
        await self._writer.write(
            Change(name, 1, table.to_json(), time.time(), None, _players(table))
        )
        return name

    async def change(self, name: str, action: Callable[[Table], object]) -> Entry:
        """Returns once it is stored. It is redone if another instance has got there first."""
        entry, fresh = await self.find(name), False
        async with entry.lock:
            while True:
                old, new = entry.table, entry.table.copy()
                try:
                    action(new)
                except InputError:
                    if fresh:
                        raise
                else:
                    state = new.to_json()
                    changed = state != old.to_json()
                    if await self._store(entry, new, state) if changed else fresh:
                        return entry
                entry, fresh = await self.refresh(name), True

    async def _store(self, entry: Entry, new: Table, state: Json) -> bool:
        old, version, now, task = entry.table, entry.version + 1, time.time(), new.automatic
        came, left = _players(new) - _players(old), _players(old) - _players(new)
        due = now + self.pause * self._random.uniform(*WAITS[task]) if task else None
        if not await self._writer.write(Change(entry.name, version, state, now, due, came, left)):
            return False
        entry.install(version, new)
        if due and new.turn != old.turn:
            self.on_due(entry, due - now)
        return True

    async def leave(self, name: str, player: str) -> None:
        entry = await self.change(name, lambda table: table.leave(player))
        if not any(entry.table.people):
            await self.threads.write(self.store.remove, name, entry.version)
            with suppress(InputError):  # it is gone, unless someone has just sat down
                await self.refresh(name)

    async def forget(self, player: str) -> None:
        for name in await self.threads.read(self.store.tables_of, player):
            with suppress(InputError):  # it has just expired
                await self.leave(name, player)
