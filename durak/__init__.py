"""Podkidnoy Durak. The names below are its Python interface; every module is internal."""

from .api import Game, Match, View, choose, run_bot
from .engine.errors import IllegalMoveError, InputError
from .engine.outcome import Outcome
from .engine.rules import Rules

__version__ = "1.1.0"
__all__ = [
    "Game",
    "IllegalMoveError",
    "InputError",
    "Match",
    "Outcome",
    "Rules",
    "View",
    "choose",
    "run_bot",
]
