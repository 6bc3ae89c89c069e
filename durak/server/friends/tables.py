"""The tables that this instance has in memory. The database has the truth."""

import asyncio
import re
import secrets
import time
from collections.abc import Callable
from contextlib import suppress

from durak.engine.errors import InputError
from durak.server.storage.threads import DatabaseThreads

from . import rounds
from .store import VISITOR, Change, TableStore
from .stored import table_from_text, table_to_text
from .table import Table
from .waits import seconds_until_duty
from .writer import Writer


def no_table() -> InputError:
    return InputError("no_table", "there is no such table: it may have expired")


def _players(table: Table) -> set[str]:
    """Those with a row among the seats. Whoever leaves keeps theirs for the rest of the round."""
    known = {person.player for person in table.people + table.players if person}
    return known | {VISITOR} if table.visitor else known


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
        self.on_turn: Callable[[str, Table, float | None], None] = lambda *_: None
        self._writer = Writer(store, threads)

    async def refresh(self, name: str) -> Entry:
        is_id = re.fullmatch("[0-9a-f]{24}", name)
        row = await self.threads.read(self.store.read, name) if is_id else None
        if not row:
            self.drop(name)
            raise no_table()
        return self.note(name, *row)

    def note(self, name: str, version: int, state: str) -> Entry:
        """Takes a stored state, unless a later one is known."""
        entry = self.entries.get(name)
        if not entry or version > entry.version:
            if not (table := table_from_text(state)):
                raise no_table()
            entry = self.entries.setdefault(name, Entry(name, version, table))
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
            Change(name, 1, table_to_text(table), time.time(), None, _players(table))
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
                    state = table_to_text(new)
                    changed = (
                        new.outdated
                        or new.finished
                        or new.ply != old.ply
                        or state != table_to_text(old)
                    )
                    if await self._store(entry, new, state) if changed else fresh:
                        return entry
                entry, fresh = await self.refresh(name), True

    async def _store(self, entry: Entry, new: Table, state: str) -> bool:
        old, version, now = entry.table, entry.version + 1, time.time()
        came, left = _players(new) - _players(old), _players(old) - _players(new)
        wait = seconds_until_duty(new, self.pause)
        due = None if wait is None else now + wait
        change = Change(entry.name, version, state, now, due, came, left, new.finished)
        if not await self._writer.write(change):
            return False
        new.finished, new.outdated = [], False
        entry.install(version, new)
        if new.turn != old.turn:
            self.on_turn(entry.name, new, wait)
        if not any(new.people):
            await self._remove(entry)
        return True

    async def _remove(self, entry: Entry) -> None:
        await self.threads.write(self.store.remove, entry.name, entry.version)
        with suppress(InputError):  # it is gone, unless someone has just sat down
            await self.refresh(entry.name)

    async def expire(self, name: str) -> None:
        """The finished games of a match that was left halfway are kept for its players."""
        await self._remove(await self.change(name, lambda table: rounds.end_early(table, None)))

    async def change_all(self, player: str, action: Callable[[Table], object]) -> None:
        """Every table that knows this player."""
        for name in await self.threads.read(self.store.tables_of, player):
            with suppress(InputError):  # it has just expired
                await self.change(name, action)
