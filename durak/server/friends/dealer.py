"""The moves that the server makes: the computers', forced passes, and a match's next deal."""

import asyncio
import multiprocessing
import os
import signal
import threading
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

from durak.bots import versions
from durak.engine.cards import Move
from durak.engine.view import view_of

from .table import Table
from .tables import Entry, Tables
from .tasks import Tasks


def _follow_parent() -> None:
    """So that even a server that is killed leaves no process behind."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()


def _new_pool() -> ProcessPoolExecutor:
    """Processes, since a thread that searches would slow every request. They start when needed."""
    count = min(4, max(1, (os.cpu_count() or 1) - 1))
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _follow_parent)


class Dealer:
    def __init__(self, tables: Tables, tasks: Tasks) -> None:
        self._tables, self._tasks, self._pool = tables, tasks, _new_pool()
        self._under_way: set[tuple[str, object]] = set()
        tables.on_due = self.plan

    def plan(self, entry: Entry, wait: float) -> None:
        key = entry.name, entry.table.turn
        if entry.table.automatic and key not in self._under_way:
            self._under_way.add(key)
            task = self._tasks.start(self._act(entry.name, entry.table, wait))
            task.add_done_callback(lambda _: self._under_way.discard(key))

    async def _choose(self, table: Table) -> Move:
        game, setup, pool = table.game, table.match.setup, self._pool
        if len(game.legal) == 1:
            return game.legal[0]
        question = setup.level_at(game.mover), view_of(game, game.mover), setup.version
        try:
            return await asyncio.wrap_future(pool.submit(versions.choose, *question))
        except BrokenExecutor:  # the table falls overdue, and is tried again
            self._pool = _new_pool() if pool is self._pool else self._pool
            raise

    async def _act(self, name: str, seen: Table, wait: float) -> None:
        pausing = asyncio.create_task(asyncio.sleep(wait))
        move = None if seen.automatic == "deal" else await self._choose(seen)
        await pausing

        def act(table: Table) -> None:
            if table.turn != seen.turn:
                return
            if move is None:
                table.deal()
            else:
                table.play([move])

        await self._tables.change(name, act)

    def stop(self) -> None:
        self._pool.shutdown(cancel_futures=True)
