"""The coach's calibration, its accuracy by level, its luck, and the time that a review takes."""

import argparse
import time
from statistics import fmean, variance

from durak.arena.players import player
from durak.coach.analysis import analyse
from durak.engine.view import view_of
from durak.formats.records import record_of
from durak.match.match import Match, Setup
from durak.site.constants import CONSTANTS
from tests.benchmarks._figures import on_all_cores, with_interval
from tests.playing import reviewed, winner_of

RATINGS = {rung["level"]: rung["rating"] for rung in CONSTANTS["LADDER"]}
FIRST_RATING = 1100  # as in web/src/data/player/rating.js


def points(game, seat=0):
    return 0.5 if winner_of(game) is None else float(winner_of(game) == seat)


def forecasts(seed):
    """(chance, outcome, exact) at each choice of a game in which both seats follow the coach."""
    game, seen = Match(Setup(seed=f"unfitted{seed}")).deal(), []
    while not game.over:
        move = game.legal[0]
        if len(game.legal) > 1:
            found = analyse(view_of(game, game.mover))[0]
            move = found.move
            seen.append((game.mover, found))
        game.play(move)
    return [(found.chance, points(game, seat), found.exact) for seat, found in seen]


def played_and_reviewed(job):
    *seats, seed = job
    match, seconds = Match(Setup("game", seed=f"review{seed}")), 0.0
    game = match.deal()
    while not game.over:
        start, mine = time.process_time(), game.mover == 0
        game.play(player(seats[game.mover])(view_of(game, game.mover)))
        seconds += mine * (time.process_time() - start)
    start = time.process_time()
    state, _ = reviewed(record_of(match), 1)
    times = {"playing": seconds, "reviewing": time.process_time() - start}
    return {**state["digest"], **times, "points": points(game)}


def calibration(games):
    found = [one for game in on_all_cores(forecasts, range(games)) for one in game]
    estimated = [(chance, outcome) for chance, outcome, exact in found if not exact]
    print(f"Calibration over {len(estimated)} estimated positions, leaving out solved ones:")
    for tenth in range(10):
        pairs = [pair for pair in estimated if min(9, int(10 * pair[0])) == tenth]
        said, real = (100 * fmean(column) for column in zip(*pairs, strict=True))
        print(f"  said {said:4.1f}, real {real:4.1f}, off by {real - said:+.1f} ({len(pairs)})")


def evenness(rated, theirs, accuracy):
    """As the page reckons it."""
    own = rated if accuracy is None else min(rated, 1200 + 24 * (accuracy - 87))
    expected = 1 / (1 + 10 ** ((theirs - own) / 400))
    return (4 * expected * (1 - expected)) ** 2


def luck(reviews, level, opponent):
    """With the player's true rating, and with the one that a newcomer starts from."""
    results = [review["points"] for review in reviews]
    for own in dict.fromkeys((RATINGS[level], FIRST_RATING)):
        lucks = [
            evenness(own, RATINGS[opponent], one["accuracy"]) * (one["dealLuck"] + one["drawLuck"])
            for one in reviews
        ]
        left = variance([result - one for result, one in zip(results, lucks, strict=True)])
        mean, cut = with_interval([100 * one for one in lucks]), 1 - left / variance(results)
        print(f"  {level}, rated {own}, against {opponent}: luck {mean}; variance cut by {cut:.0%}")


def levels(games):
    for level in ("mouse", "easy", "medium", "hard"):
        reviews = on_all_cores(
            played_and_reviewed, [(level, "medium", seed) for seed in range(games)]
        )
        figures = [review["accuracy"] for review in reviews if review["accuracy"] is not None]
        print(f"Accuracy of {level} against Medium: {with_interval(figures)}")
        luck(reviews, level, "medium")


def equals(games):
    for level in ("medium", "hard"):
        reviews = on_all_cores(
            played_and_reviewed, [(level, level, f"even{seed}") for seed in range(games)]
        )
        luck(reviews, level, level)
    ratio = sum(r["reviewing"] for r in reviews) / sum(r["playing"] for r in reviews)
    print(f"Reviewing the last set took {ratio:.2f} of the time that Hard took to play that seat")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calibration-games", type=int, default=500)
    parser.add_argument("--games", type=int, default=150)
    parser.add_argument("--even-games", type=int, default=150)
    options = parser.parse_args()
    if options.calibration_games:
        calibration(options.calibration_games)
    if options.games:
        levels(options.games)
    if options.even_games:
        equals(options.even_games)
