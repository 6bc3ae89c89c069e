"""Changes that come while the disk is busy are stored together, in its next write."""

import asyncio

from durak.engine.errors import InputError
from durak.server.storage.threads import DatabaseThreads

from .store import Change, TableStore

GATHERING = 0.02  # seconds between writes under load, since a transaction costs more than a change


class Writer:
    def __init__(self, store: TableStore, threads: DatabaseThreads) -> None:
        self._store, self._threads = store, threads
        self._waiting: list[tuple[Change, asyncio.Future[bool]]] = []
        self._task: asyncio.Task[None] | None = None

    async def write(self, change: Change) -> bool:
        """False if the table has changed meanwhile."""
        done: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((change, done))
        self._task = self._task or asyncio.create_task(self._drain())
        return await asyncio.shield(done)

    async def _drain(self) -> None:
        while batch := self._waiting:
            self._waiting = []
            try:
                results = await self._threads.write(self._store.write, [one for one, _ in batch])
            except Exception as error:
                for _, done in batch:
                    done.set_exception(error)
            else:
                for (_, done), stored in zip(batch, results, strict=True):
                    if isinstance(stored, InputError):
                        done.set_exception(stored)
                    else:
                        done.set_result(stored)
            await asyncio.sleep(GATHERING if len(batch) > 1 or self._waiting else 0)
        self._task = None
