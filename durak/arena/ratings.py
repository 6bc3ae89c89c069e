"""Ratings from a round robin: the Elo differences that best explain every pairing's score."""

import math
import random
from collections.abc import Mapping, Sequence
from itertools import combinations
from statistics import fmean

from durak.bots.ladder import LADDER, LEVEL_RUNGS, Rating
from durak.engine.rules import CLASSIC

from .contest import Contest, play

ANCHOR, ANCHOR_RATING = LEVEL_RUNGS["medium"], 1200
RESAMPLES = 200

Scores = Mapping[tuple[str, str], Sequence[float]]  # the first one's, in each deal


def fit(scores: Scores) -> dict[str, float]:
    """Bradley and Terry's model, by iteration. One imaginary drawn deal keeps it finite."""
    points = {pair: sum(deals) + 0.5 for pair, deals in scores.items()}
    strengths = dict.fromkeys((name for pair in scores for name in pair), 1.0)
    for _ in range(300):
        for name in strengths:
            won = exposure = 0.0
            for pair, deals in scores.items():
                if name in pair:
                    won += points[pair] if name == pair[0] else len(deals) + 1 - points[pair]
                    exposure += (len(deals) + 1) / (strengths[pair[0]] + strengths[pair[1]])
            strengths[name] = won / exposure
    anchor = strengths[ANCHOR]
    return {name: ANCHOR_RATING + 400 * math.log10(s / anchor) for name, s in strengths.items()}


def rate(scores: Scores) -> list[Rating]:
    """With 95% intervals, from resampling each pairing's deals."""
    rng, ratings = random.Random(1), fit(scores)
    samples = [
        fit({pair: rng.choices(deals, k=len(deals)) for pair, deals in scores.items()})
        for _ in range(RESAMPLES)
    ]
    names, rows, tail = [name for name in LADDER if name in ratings], [], RESAMPLES // 40
    for below, name in zip([None, *names], names, strict=False):
        spread = sorted(round(sample[name]) for sample in samples)
        step = round(100 * fmean(scores[name, below]), 1) if below else None
        interval = [spread[tail], spread[-1 - tail]]
        rows.append(Rating(id=name, rating=round(ratings[name]), interval=interval, step=step))
    return rows


def round_robin(deals: int, seed: str, jobs: int) -> Scores:
    """Neighbours on the ladder play four times as many deals, since those say the most."""
    scores = {}
    for (low, weaker), (high, stronger) in combinations(enumerate(LADDER), 2):
        contest = Contest(stronger, weaker, f"{seed}/{stronger}/{weaker}", CLASSIC)
        played = play(contest, deals * (4 if high == low + 1 else 1), jobs)
        scores[stronger, weaker] = [fmean(deal.points) for deal in played]
    return scores
