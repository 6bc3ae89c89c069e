"""Scores, Elo and the sequential test. The unit is the pair of games, which shares its luck."""

import math
from statistics import fmean, pvariance
from typing import NamedTuple

from durak.formats.jsontext import Json

ERROR_RATE = 0.05  # of the sequential test, each way


class Pair(NamedTuple):
    points: list[float]
    seconds: list[float]


def elo(score: float) -> float:
    score = min(0.999, max(0.001, score))
    return 400 * math.log10(score / (1 - score))


def _mean_and_variance(pairs: list[Pair]) -> tuple[float, float]:
    scores = [fmean(pair.points) for pair in pairs]
    # One imaginary sweep each way keeps a short, unanimous run from claiming certainty.
    return fmean(scores), pvariance([*scores, 0.0, 1.0])


def verdict(pairs: list[Pair], elo_gain: float) -> str:
    """Wald's test of "no stronger" against "`elo_gain` stronger", in its normal approximation."""
    mean, variance = _mean_and_variance(pairs)
    hoped = 1 / (1 + 10 ** (-elo_gain / 400))
    ratio = len(pairs) * (hoped - 0.5) * (2 * mean - hoped - 0.5) / (2 * variance)
    bound = math.log((1 - ERROR_RATE) / ERROR_RATE)
    return "better" if ratio >= bound else "not better" if ratio <= -bound else "undecided"


def report(pairs: list[Pair], elo_gain: float | None) -> Json:
    mean, variance = _mean_and_variance(pairs)
    margin = 1.96 * math.sqrt(variance / len(pairs))
    interval = max(0, mean - margin), min(1, mean + margin)
    points = [point for pair in pairs for point in pair.points]
    times = sorted(1000 * seconds for pair in pairs for seconds in pair.seconds)
    return {
        "games": len(points),
        "won": points.count(1),
        "drawn": points.count(0.5),
        "lost": points.count(0),
        "score": round(100 * mean, 1),
        "score_interval": [round(100 * end, 1) for end in interval],
        "elo": round(elo(mean)),
        "elo_interval": [round(elo(end)) for end in interval],
        "mean_ms": round(fmean(times), 1),
        "p99_ms": round(times[len(times) * 99 // 100], 1),
        "max_ms": round(times[-1], 1),
        **({"verdict": verdict(pairs, elo_gain)} if elo_gain else {}),
    }


def describe(result: Json) -> str:
    text = (
        "{a} against {b}: {games} games, {won} won, {drawn} drawn, {lost} lost\n"
        "Score {score}% (95% interval {score_interval[0]} to {score_interval[1]})\n"
        "Elo {elo:+} ({elo_interval[0]:+} to {elo_interval[1]:+})\n"
        "An unforced move of {a}: mean {mean_ms} ms, 99th percentile {p99_ms}, longest {max_ms}"
    ).format(**result)
    return text + (f"\nSequential test: {result['verdict']}" if "verdict" in result else "")
