"""The routes' calls to the database: on threads of their own, and with a deadline."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from sqlalchemy.exc import SQLAlchemyError

from .database import WAIT_SECONDS
from .failures import FailureLog, cause

DEADLINE_SECONDS = WAIT_SECONDS + 0.25  # later than the database's own, whose error says more
READERS = 8

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")


class UnavailableError(Exception):
    """The cause is in the log."""


class DatabaseThreads:
    """Stuck writes hold up no reads, and neither holds up the threads that send the page."""

    def __init__(self) -> None:
        self._readers = ThreadPoolExecutor(READERS, "reader")
        self._writer = ThreadPoolExecutor(1, "writer")
        self._failures = FailureLog()

    async def read(self, call: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        return await self._run(self._readers, lambda: call(*arguments))

    async def write(self, call: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        return await self._run(self._writer, lambda: call(*arguments))

    async def _run(self, threads: Executor, call: Callable[[], Result]) -> Result:
        try:
            async with asyncio.timeout(DEADLINE_SECONDS):
                return await asyncio.wrap_future(threads.submit(call))
        except TimeoutError:
            self._failures.report(f"no answer in {WAIT_SECONDS} s")
        except SQLAlchemyError as error:
            self._failures.report(cause(error))
        raise UnavailableError
