"""Who is at a table. A sleeping phone closes no connection, so only requests count."""

import math
import time

from . import seats
from .clock import Clock
from .store import VISITOR
from .table import Table
from .tables import Entry, Tables
from .tasks import Tasks

HEARTBEAT, AWAY = 10, 25  # in units of the pause
LEAST_UNIT = 0.15


def _is_newly_absent(table: Table, absent: set[str]) -> bool:
    gone = any(one and one.player in absent and not one.away for one in table.people)
    return gone or (table.visitor and VISITOR in absent)


class Presence:
    def __init__(self, tables: Tables, tasks: Tasks, clock: Clock) -> None:
        self._tables, self._tasks, self._clock = tables, tasks, clock
        unit = max(LEAST_UNIT, tables.pause)
        self.heartbeat, self._away = HEARTBEAT * unit, AWAY * unit
        self._seen: dict[tuple[str, str], float] = {}  # and not yet stored
        self._arrived: set[tuple[str, str]] = set()  # since attendance was last begun

    def _note(self, entry: Entry, player: str) -> None:
        self._seen[entry.name, player] = time.time()
        self._arrived.add((entry.name, player))

    async def arrive(self, entry: Entry, player: str) -> int:
        """Returns the player's seat."""
        seat = entry.table.seat_of(player)
        self._note(entry, player)
        if (person := entry.table.people[seat]) and person.away:
            await self._store_seen()  # first, or another instance would find them away again
            await self._tables.change(entry.name, lambda table: seats.come_back(table, player))
        return seat

    async def visit(self, entry: Entry) -> None:
        """Someone with no seat has the link open."""
        self._note(entry, VISITOR)
        if not entry.table.visitor and entry.table.free_seat is not None:
            await self._tables.change(entry.name, lambda table: setattr(table, "visitor", True))

    async def _store_seen(self) -> None:
        seen, self._seen = self._seen, {}
        if seen:
            await self._tables.threads.write(self._tables.store.note_seen, seen)

    async def take_attendance(self) -> None:
        """It also finds changes by other instances of which no word came."""
        tables, now, away = self._tables, time.time(), self._away
        self._arrived.clear()
        await self._store_seen()
        names = list(tables.entries)
        # After a start or a jump of the clock, everyone first gets time to be seen again.
        recently = (now - away, now + away) if self._clock.steady_for() > away else (0, math.inf)
        found = await tables.threads.read(tables.store.attendance, names, *recently)
        for name in names:
            entry, (version, absent) = tables.entries.get(name), found.get(name, (0, set()))
            if not entry:
                continue
            if not version or version > entry.version:
                self._tasks.start(tables.refresh(name))
            elif _is_newly_absent(entry.table, absent):
                self._tasks.start(self._mark_away(name, absent))

    async def _mark_away(self, name: str, absent: set[str]) -> None:
        def mark(table: Table) -> None:
            # A request may have come while the database was being read.
            gone = {player for player in absent if (name, player) not in self._arrived}
            table.visitor &= VISITOR not in gone
            for seat, person in enumerate(table.people):
                if person and person.player in gone:
                    table.mark(seat, away=True)

        await self._tables.change(name, mark)
