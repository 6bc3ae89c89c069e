"""Stands in for asyncio, which Pyodide imports at its start and the game never uses."""

from collections.abc import Callable
from typing import NoReturn


class InvalidStateError(Exception):
    pass


def __getattr__(name: str) -> Callable[..., NoReturn]:
    if name.startswith("__"):
        raise AttributeError(name)

    def missing(*_: object, **__: object) -> NoReturn:
        raise NotImplementedError(f"asyncio.{name} is left out of this build")

    return missing
