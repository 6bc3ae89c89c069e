"""Worker processes that report their own death, and take their bots with them when they end.

`multiprocessing.Pool` waits for ever for a killed worker, and knows nothing of its children.
"""

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Generator
from contextlib import suppress
from multiprocessing import get_context
from multiprocessing.connection import wait
from typing import Any, TypeVar

from durak.engine.errors import InputError

Result = TypeVar("Result")
GRACE_SECONDS = 5


def _kill_process_tree(pid: int) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):  # macOS says the latter of zombies
            os.killpg(pid, signal.SIGKILL)


def _work(task: Callable[[int], object], leave: Callable[[], None], line: Any, alive: Any) -> None:
    def watch() -> None:
        wait([alive])  # the parent closes it, or dies
        leave()
        _kill_process_tree(os.getpid())

    if sys.platform != "win32":
        os.setsid()  # a process group, which bots and their children inherit
    threading.Thread(target=watch).start()
    with suppress(EOFError, ConnectionError, KeyboardInterrupt):
        while True:
            number = line.recv()
            try:
                result = task(number)
            except InputError as error:
                result = error
            except Exception as error:
                result = InputError("worker", f"deal {number}: a worker failed: {error!r}")
            line.send(result)


def _collect(lines: list[Any], count: int) -> Generator[Any, None, None]:
    numbers = iter(range(1, count + 1))
    idle = lines
    busy: dict[Any, int] = {}
    results: dict[int, Any] = {}
    for wanted in range(1, count + 1):
        while wanted not in results:
            try:
                for line, number in zip(idle, numbers, strict=False):
                    busy[line] = number
                    line.send(number)
                ready = wait(busy)
                idle = [line for line in busy if line in ready]
                for line in idle:
                    results[busy[line]] = line.recv()
                    del busy[line]
            except (EOFError, OSError):
                raise InputError("worker", f"deal {busy[line]}: its worker was killed") from None
        if isinstance(result := results.pop(wanted), InputError):
            raise result
        yield result


def results_of(
    task: Callable[[int], Result], count: int, jobs: int, leave: Callable[[], None]
) -> Generator[Result, None, None]:
    """`task(1)` to `task(count)`, in order. Each worker calls `leave` before it is killed."""
    context = get_context("spawn")
    alive, keep_alive = context.Pipe(duplex=False)
    workers, lines = [], []
    try:
        for _ in range(min(jobs, count)):
            ours, theirs = context.Pipe()
            worker = context.Process(target=_work, args=(task, leave, theirs, alive))
            worker.start()
            theirs.close()
            workers.append(worker)
            lines.append(ours)
        yield from _collect(lines, count)
    finally:
        keep_alive.close()
        for worker in workers:
            wait([worker.sentinel], GRACE_SECONDS)
            assert worker.pid
            _kill_process_tree(worker.pid)
            worker.kill()
            worker.join()
