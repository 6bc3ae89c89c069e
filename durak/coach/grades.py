"""From the chance that a move gave up to its grade, and from a game's moves to its accuracy."""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple

from durak.engine.cards import DONE, TAKE, Move
from durak.engine.view import View

from .assess import Assessment, assess
from .claims import Claim
from .playouts import Playouts
from .reasons import why_better
from .solutions import solution

# The most chance that a move of each grade gives up.
GRADES = {"best": 0.002, "fine": 0.025, "inaccuracy": 0.06, "mistake": 0.14, "blunder": 1.0}
FAULTS = ("inaccuracy", "mistake", "blunder")
CONFIRMING_GUESSES = (20, 40)
LEAST_PASSIVE_GAIN = 0.12  # short playouts end in the network, which overrates taking and stopping
TYPICAL_SLIP = 0.06  # a move that gives up this much of an even game counts 37% accurate


class Verdict(NamedTuple):
    played: Move
    best: Move
    before: float
    after: float
    exact: bool
    reason: Claim | None = None  # every fault has one
    stakes: float = 1  # among many sides a move changes less, so a loss counts for more

    @property
    def loss(self) -> float:
        return (self.before - self.after) * self.stakes

    @property
    def grade(self) -> str:
        return next((grade for grade, most in GRADES.items() if self.loss <= most), "blunder")

    def at_most(self, grade: str) -> "Verdict":
        return self._replace(
            after=max(self.after, self.before - 0.999 * GRADES[grade] / self.stakes)
        )


def _confirmed(verdict: Verdict, playouts: Playouts) -> Verdict:
    """A mistake stands if playing on shows as much, by two standard errors above nothing."""
    least = LEAST_PASSIVE_GAIN if verdict.best in (TAKE, DONE) else GRADES["inaccuracy"]
    for count in CONFIRMING_GUESSES:
        gain, error = playouts.gain(verdict.best, verdict.played, count, proven=True)
        if gain * verdict.stakes > least and gain > 2 * error:
            return verdict
        if (gain + error) * verdict.stakes < least:
            break
    gain, _ = playouts.gain(verdict.best, verdict.played, count, proven=False)
    return verdict.at_most("inaccuracy" if gain > 0 else "fine")


def verdict_on(view: View, played: Move, found: Assessment | None = None) -> Verdict:
    """The network's word alone makes no move a mistake, and a fault with no reason is none."""
    found = found or assess(view, played)
    best, sides = found.best, 2 if view.rules.teams or found.exact else len(view.playing)
    verdict = Verdict(
        played, best, found.chance, found.chances[played], found.exact, None, sides / 2
    )
    if verdict.grade not in FAULTS:
        return verdict
    if found.exact:
        return verdict._replace(reason=solution(view, best, played, found.chances))
    playouts = Playouts(view)
    if verdict.grade != "inaccuracy":
        verdict = _confirmed(verdict, playouts)
    if verdict.grade not in FAULTS:
        return verdict
    reason = why_better(playouts, best, played)
    return verdict._replace(reason=reason) if reason else verdict.at_most("fine")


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
