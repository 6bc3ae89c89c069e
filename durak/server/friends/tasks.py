"""Work in the background, whose failures are logged and stop nothing else."""

import asyncio
import logging
import traceback
from collections.abc import Awaitable, Callable, Coroutine
from functools import lru_cache
from typing import Any

from durak.engine.errors import InputError
from durak.server.storage.threads import UnavailableError

log = logging.getLogger(__name__)


@lru_cache(100)  # a move that fails is tried again every second
def _report(kind: str, place: str) -> None:
    log.error("%s at a table:\n%s", kind, place)


async def _logged(work: Awaitable[object]) -> None:
    try:
        await work
    except UnavailableError:
        pass  # the database's failure is already in the log
    except Exception as error:  # not its message, which might name a card
        kind = error.code if isinstance(error, InputError) else type(error).__name__
        if kind != "no_table":
            _report(kind, "".join(traceback.format_tb(error.__traceback__)))


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[None]:
        task = asyncio.create_task(_logged(work))
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        return task

    def repeat(self, work: Callable[[], Awaitable[object]], seconds: float) -> None:
        async def forever() -> None:
            while True:
                await _logged(work())
                await asyncio.sleep(seconds)

        self.start(forever())

    async def stop(self) -> None:
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)
