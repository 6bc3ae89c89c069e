"""Who is at a table. A sleeping phone closes no connection, so only requests count."""

import time

from .table import Table
from .tables import Entry, Tables
from .tasks import Tasks

HEARTBEAT, AWAY = 10, 25  # in units of the pause
LEAST_UNIT = 0.15


class Presence:
    def __init__(self, tables: Tables, tasks: Tasks) -> None:
        self._tables, self._tasks, self._started = tables, tasks, time.time()
        unit = max(LEAST_UNIT, tables.pause)
        self.heartbeat, self._away = HEARTBEAT * unit, AWAY * unit
        self._seen: dict[tuple[str, str], float] = {}  # and not yet stored
        self._arrived: set[tuple[str, str]] = set()  # since attendance was last begun

    async def arrive(self, entry: Entry, player: str) -> int:
        """Returns the player's seat."""
        seat = entry.table.seat_of(player)
        self._seen[entry.name, player] = time.time()
        self._arrived.add((entry.name, player))
        if (person := entry.table.people[seat]) and person.away:
            await self._store_seen()  # first, or another instance would find them away again
            await self._tables.change(entry.name, lambda table: table.come_back(player))
        return seat

    async def _store_seen(self) -> None:
        seen, self._seen = self._seen, {}
        if seen:
            await self._tables.threads.write(self._tables.store.note_seen, seen)

    async def take_attendance(self) -> None:
        """It also finds changes by other instances of which no word came."""
        tables, now = self._tables, time.time()
        self._arrived.clear()
        await self._store_seen()
        names = list(tables.entries)
        # Nobody could be seen while the server was down.
        since = now - self._away if now > self._started + self._away else 0
        found = await tables.threads.read(tables.store.attendance, names, since)
        for name in names:
            entry, (version, absent) = tables.entries.get(name), found.get(name, (0, set()))
            if not entry:
                continue
            if not version or version > entry.version:
                self._tasks.start(tables.refresh(name))
            elif any(one and one.player in absent and not one.away for one in entry.table.people):
                self._tasks.start(self._mark_away(name, absent))

    async def _mark_away(self, name: str, absent: set[str]) -> None:
        def mark(table: Table) -> None:
            for seat, person in enumerate(table.people):
                # A request may have come while the database was being read.
                if (
                    person
                    and person.player in absent
                    and (name, person.player) not in self._arrived
                ):
                    table.mark(seat, away=True)
            table.go_on_if_agreed()

        await self._tables.change(name, mark)
