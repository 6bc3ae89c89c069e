"""From the chance that a move gave up to its grade, and from a game's moves to its accuracy."""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple

from durak.engine.cards import Move
from durak.engine.view import View

from .analysis import Ranking, analyse
from .figures import Figure, margin_between

# The most chance that a move of each grade gives up.
GRADES = {"best": 0.002, "fine": 0.025, "inaccuracy": 0.06, "mistake": 0.14, "blunder": 1.0}
FAULTS = ("inaccuracy", "mistake", "blunder")
TYPICAL_SLIP = 0.06  # a move that gives up this much of an even game counts 37% accurate


class Verdict(NamedTuple):
    played: Figure
    best: Figure
    stakes: float = 1  # among many sides a move changes less, so a loss counts for more

    @property
    def exact(self) -> bool:
        return self.played.exact and self.best.exact

    @property
    def loss(self) -> float:
        return (self.best.chance - self.played.chance) * self.stakes

    @property
    def margin(self) -> float:
        """Of the loss."""
        if self.played.exact or self.best.exact:
            return (self.played.margin + self.best.margin) * self.stakes
        return margin_between(self.played, self.best) * self.stakes

    @property
    def unsure(self) -> bool:
        """Whether the move looks like a fault, and yet might be as good as the best."""
        return GRADES["fine"] < self.loss <= self.margin

    @property
    def grade(self) -> str:
        if self.unsure:
            return "inaccuracy" if self.loss > self.margin / 2 else "fine"
        return next((grade for grade, most in GRADES.items() if self.loss <= most), "blunder")

    @property
    def is_fault(self) -> bool:
        return self.grade in FAULTS


def verdict_on(view: View, played: Move, ranking: Ranking | None = None) -> Verdict:
    ranking = ranking or analyse(view)
    own = next(figure for figure in ranking if figure.move == played)
    sides = 2 if view.rules.teams else len(view.playing)
    return Verdict(own, own if own.chance == ranking[0].chance else ranking[0], sides / 2)


def merit(verdict: Verdict) -> tuple[float, float]:
    """A move's accuracy from 0 to 1, and its weight.

    Where the game is all but decided no move can give up much, so such moves weigh little.
    """
    before = verdict.best.chance
    if verdict.exact:
        return (0.0, 2.0) if verdict.loss else (1.0, 0.3 * before)
    openness = 4 * before * (1 - before)
    if verdict.best.exact:  # a proved win was open, whatever became of it
        openness = max(openness, min(1, 4 * verdict.loss))
    return exp(-verdict.loss / max(0.25, openness) / TYPICAL_SLIP), max(0.02, openness)


def accuracy(merits: Sequence[Sequence[float]]) -> float | None:
    """In percent, or None if the player never had a choice that mattered."""
    total = sum(weight for _, weight in merits)
    return 100 * sum(value * weight for value, weight in merits) / total if total else None
