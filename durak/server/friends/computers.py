"""The computers think in other processes, since a thread that searches would slow every request.

Searches have processes of their own, so that no other move queues behind one.
"""

import asyncio
import multiprocessing
import os
import signal
import threading
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

from durak.bots import versions
from durak.engine.cards import Move
from durak.engine.view import View, view_of

from .table import Table
from .waits import SEARCHERS, WAITS, may_search

QUICK_LEVEL = "medium"  # moves in place of a search that is not back in time
LEAST_SEARCH_SECONDS = WAITS["search"][0]


def _follow_parent() -> None:
    """So that even a server that is killed leaves no process behind."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()


class _Processes:
    """They start when they are first needed."""

    def __init__(self, count: int) -> None:
        self._count = count
        self.pool: ProcessPoolExecutor | None = None

    async def choose(self, level: str, view: View, version: str | None) -> Move:
        context = multiprocessing.get_context("spawn")
        pool = self.pool = self.pool or ProcessPoolExecutor(self._count, context, _follow_parent)
        try:
            return await asyncio.wrap_future(pool.submit(versions.choose, level, view, version))
        except BrokenExecutor:  # the table falls overdue, and is tried again
            self.pool = None if pool is self.pool else self.pool
            raise


class Computers:
    def __init__(self) -> None:
        self._quick = _Processes(1)
        self._searching = _Processes(min(3, max(1, (os.cpu_count() or 1) - 1)))

    async def choose(self, table: Table, seconds: float) -> Move:
        """A forced move goes the same way as any other, so that load delays both alike."""
        game, setup = table.game, table.match.setup
        level, view = setup.level_at(game.mover), view_of(game, game.mover)
        if level in SEARCHERS and not self._searching.pool:  # started now, to be ready in time
            return await self._searching.choose(level, view, setup.version)
        if not may_search(table):
            return await self._quick.choose(level, view, setup.version)
        search = asyncio.wait_for(
            self._searching.choose(level, view, setup.version), max(seconds, LEAST_SEARCH_SECONDS)
        )
        quick = self._quick.choose(QUICK_LEVEL, view, setup.version)
        for answer in await asyncio.gather(search, quick, return_exceptions=True):
            if isinstance(answer, int):
                return answer
        raise BrokenExecutor

    def stop(self) -> None:
        for processes in (self._quick, self._searching):
            if processes.pool:
                processes.pool.shutdown(cancel_futures=True)
