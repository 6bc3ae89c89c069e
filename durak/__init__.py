"""Podkidnoy Durak. The names below are its Python interface; every module is internal."""

from importlib import import_module
from typing import TYPE_CHECKING

from .engine.errors import IllegalMoveError, InputError
from .engine.outcome import Outcome
from .engine.rules import Rules

if TYPE_CHECKING:
    from .api import Game, Match, View, analyse, choose, run_bot

__version__ = "1.1.0"
__all__ = [
    "Game",
    "IllegalMoveError",
    "InputError",
    "Match",
    "Outcome",
    "Rules",
    "View",
    "analyse",
    "choose",
    "run_bot",
]


def __getattr__(name: str) -> object:
    """The page imports this package too, and starts sooner without the interface."""
    if name not in __all__:
        raise AttributeError(f"module 'durak' has no attribute {name!r}")
    return getattr(import_module("durak.api"), name)
