"""Work in the background, whose failures are logged and stop nothing else."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from durak.engine.errors import InputError
from durak.server.faults import log_fault
from durak.server.storage.threads import UnavailableError


async def _logged(work: Awaitable[object]) -> None:
    try:
        await work
    except UnavailableError:
        pass  # the database's failure is already in the log
    except Exception as error:
        if not (isinstance(error, InputError) and error.code == "no_table"):
            log_fault(error, "at a table")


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
