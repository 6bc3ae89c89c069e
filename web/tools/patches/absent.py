"""Stands in for a module that Pyodide imports at its start and the game never uses."""

from collections.abc import Callable
from typing import NoReturn


class InvalidStateError(Exception):  # Pyodide takes this from asyncio
    pass


def __getattr__(name: str) -> Callable[..., NoReturn]:
    if name.startswith("__"):
        raise AttributeError(name)

    def missing(*_: object, **__: object) -> NoReturn:
        raise ModuleNotFoundError(f"{__name__} is left out of this build", name=__name__)

    return missing
