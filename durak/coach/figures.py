"""A move's chance and its margin, from the network's estimate and the results of playouts.

The estimate counts as a few playouts, so it matters less and less as results come in.
"""

from math import sqrt
from typing import Literal, NamedTuple, TypeAlias

from durak.engine.cards import Move

from .playouts import WHOLE

Method: TypeAlias = Literal["estimated", "played_out", "proved"]
Z = 1.96  # standard errors in a 95% margin
LEAST_CHANCE = 0.005  # only a proof says never, or always


class Errors(NamedTuple):
    """The network's standard errors in an even game."""

    level: float  # of a chance
    gap: float  # of the difference between two moves' chances
    lasting: float  # of a chance after any number of playouts, since the network plays them
    worth: int  # the playouts that its estimate counts as


class Figure(NamedTuple):
    move: Move
    chance: float  # of not being the durak, with a draw counting half
    margin: float
    method: Method
    own_error: float  # the part of its standard error that the other moves do not share

    @property
    def exact(self) -> bool:
        return self.method == "proved"


def margin_between(one: Figure, other: Figure) -> float:
    return Z * sqrt(one.own_error * one.own_error + other.own_error * other.own_error)


def _openness(chance: float) -> float:
    """1 in an even game. Errors are smaller in one that is all but decided."""
    return max(0.3, 2 * sqrt(chance * (1 - chance)))


def _bounded(chance: float) -> float:
    return min(1 - LEAST_CHANCE, max(LEAST_CHANCE, chance))


def _margin(chance: float, error: float) -> float:
    """No wider than it takes to reach both 0 and 1."""
    return min(Z * error, max(chance, 1 - chance))


def in_open_ending(figure: Figure) -> Figure:
    """With no card hidden a move simply wins or loses, so playouts that agree prove little."""
    if figure.exact:
        return figure
    error = sqrt(figure.chance * (1 - figure.chance))
    return figure._replace(
        margin=max(figure.margin, _margin(figure.chance, error)),
        own_error=max(figure.own_error, error),
    )


def estimated(move: Move, chance: float, errors: Errors) -> Figure:
    scale = _openness(chance)
    margin = _margin(chance, errors.level * scale)
    return Figure(move, chance, margin, "estimated", errors.gap * scale / sqrt(2))


def _combined(prior: float, error: float, worth: int, results: list[int]) -> tuple[float, float]:
    """The weighted mean, and its standard error. `error` is that of the prior."""
    count, total = len(results), sum(results)
    weight = worth + count
    mean = (worth * prior + total / WHOLE) / weight
    squares = sum(one * one for one in results) / WHOLE**2 + worth * prior * prior
    # The prior brings a scatter of its own, so that a few equal results do not seem certain.
    scatter = max(0, squares - weight * mean * mean) + worth**2 * error * error
    return mean, sqrt(scatter) / weight


def played_out(
    priors: dict[Move, float], results: dict[Move, list[int]], errors: Errors
) -> list[Figure]:
    """Each move has results for the first so many of the same guesses.

    The position's level comes from the moves that have most, and each move's distance from it from
    the guesses that it shares with them, so that a lucky guess favours none.
    """
    most = max(map(len, results.values()))
    leaders = [move for move in priors if len(results[move]) == most]
    shared = [sum(results[move][at] for move in leaders) // len(leaders) for at in range(most)]
    said = _bounded(sum(int(WHOLE * priors[move]) for move in leaders) / len(leaders) / WHOLE)
    level, level_error = _combined(said, errors.level * _openness(said), errors.worth, shared)
    level = _bounded(level)
    odds, figures = level / (1 - level) * (1 - said) / said, []
    for move, prior in priors.items():
        shifted = odds * prior / (odds * prior + 1 - prior)
        scale = _openness((level + shifted) / 2)
        gaps = [own - other for own, other in zip(results[move], shared, strict=False)]
        gap, error = _combined(shifted - level, errors.gap * scale / sqrt(2), errors.worth, gaps)
        chance = _bounded(level + gap)
        unproved = errors.lasting * _openness(chance)
        margin = _margin(
            chance, sqrt(level_error * level_error + error * error + unproved * unproved)
        )
        method: Method = "played_out" if gaps else "estimated"
        figures.append(Figure(move, chance, margin, method, error))
    return figures
