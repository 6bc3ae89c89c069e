"""Scores, Elo and the sequential test. The unit is the deal, whose games share its luck."""

import math
from statistics import fmean, pvariance
from typing import NamedTuple

from durak.formats.jsontext import Json
from durak.formats.records import GameRecord

from .habits import Fault, describe_habits

ERROR_RATE = 0.05  # of the sequential test, each way


class Kept(NamedTuple):
    record: GameRecord
    faults: list[Fault] | None  # None if it was not reviewed


class Played(NamedTuple):
    points: list[float]
    seconds: list[float]
    kept: tuple[Kept, ...] = ()  # by A's seat, if the games are to be saved


def elo(score: float) -> float:
    score = min(0.999, max(0.001, score))
    return 400 * math.log10(score / (1 - score))


def _mean_and_variance(deals: list[Played]) -> tuple[float, float]:
    scores = [fmean(deal.points) for deal in deals]
    # One imaginary sweep each way keeps a short, unanimous run from claiming certainty.
    return fmean(scores), pvariance([*scores, 0.0, 1.0])


def verdict(deals: list[Played], elo_gain: float) -> str:
    """Wald's test of "no stronger" against "`elo_gain` stronger", in its normal approximation."""
    mean, variance = _mean_and_variance(deals)
    hoped = 1 / (1 + 10 ** (-elo_gain / 400))
    ratio = len(deals) * (hoped - 0.5) * (2 * mean - hoped - 0.5) / (2 * variance)
    bound = math.log((1 - ERROR_RATE) / ERROR_RATE)
    return "better" if ratio >= bound else "not better" if ratio <= -bound else "undecided"


def report(deals: list[Played], elo_gain: float | None) -> Json:
    mean, variance = _mean_and_variance(deals)
    margin = 1.96 * math.sqrt(variance / len(deals))
    interval = max(0, mean - margin), min(1, mean + margin)
    points = [point for deal in deals for point in deal.points]
    times = sorted(1000 * seconds for deal in deals for seconds in deal.seconds)
    sides = len(deals[0].points)
    ratings = {"elo": round(elo(mean)), "elo_interval": [round(elo(end)) for end in interval]}
    return {
        "games": len(points),
        "won": points.count(1),
        "drawn": len(points) - points.count(1) - points.count(0),
        "lost": points.count(0),
        "score": round(100 * mean, 1),
        "score_interval": [round(100 * end, 1) for end in interval],
        "durak_share": round(sides * (1 - mean), 2),
        "durak_share_interval": [round(sides * (1 - end), 2) for end in interval[::-1]],
        **(ratings if sides == 2 else {}),
        "mean_ms": round(fmean(times), 1),
        "p99_ms": round(times[len(times) * 99 // 100], 1),
        "max_ms": round(times[-1], 1),
        **({"verdict": verdict(deals, elo_gain)} if elo_gain else {}),
    }


def describe(result: Json) -> str:
    measure = (
        "Score {score}% (95% interval {score_interval[0]} to {score_interval[1]})\n"
        "Elo {elo:+} ({elo_interval[0]:+} to {elo_interval[1]:+})\n"
    )
    text = (
        "{a} against {b}: {games} games, {won} won, {drawn} drawn, {lost} lost\n"
        + (measure if "elo" in result else "")
        + "Durak {durak_share} times as often as by chance "
        "({durak_share_interval[0]} to {durak_share_interval[1]})\n"
        "An unforced move of {a}: mean {mean_ms} ms, 99th percentile {p99_ms}, longest {max_ms}"
    ).format(**result)
    text += f"\nSequential test: {result['verdict']}" if "verdict" in result else ""
    return text + (f"\n{describe_habits(result)}" if "habits" in result else "")
