"""From the chance that a move gave up to its grade, and from a game's moves to its accuracy."""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple

from durak.engine.cards import Move
from durak.engine.view import View

from .assess import assess

# The most chance that a move of each grade gives up.
GRADES = {"best": 0.002, "fine": 0.025, "inaccuracy": 0.06, "mistake": 0.14, "blunder": 1.0}
TYPICAL_SLIP = 0.06  # a move that gives up this much of an even game counts 37% accurate


class Verdict(NamedTuple):
    played: Move
    best: Move
    before: float
    after: float
    exact: bool

    @property
    def loss(self) -> float:
        return self.before - self.after

    @property
    def grade(self) -> str:
        return next(grade for grade, most in GRADES.items() if self.loss <= most)


def verdict_on(view: View, played: Move) -> Verdict:
    found = assess(view, played)
    return Verdict(played, found.best, found.chance, found.chances[played], found.exact)


def merit(verdict: Verdict) -> tuple[float, float]:
    """A move's accuracy from 0 to 1, and its weight.

    Where the game is all but decided no move can give up much, so such moves weigh little.
    """
    if verdict.exact:
        return (0.0, 2.0) if verdict.loss else (1.0, 0.3 * verdict.before)
    openness = 4 * verdict.before * (1 - verdict.before)
    return exp(-verdict.loss / max(0.25, openness) / TYPICAL_SLIP), max(0.02, openness)


def accuracy(merits: Sequence[Sequence[float]]) -> float | None:
    """In percent, or None if the player never had a choice that mattered."""
    total = sum(weight for _, weight in merits)
    return 100 * sum(value * weight for value, weight in merits) / total if total else None
