"""The coach's calibration, its accuracy by level, its luck, and the time that a review takes."""

import argparse
import time
from itertools import product
from statistics import variance

from durak.arena.players import player
from durak.coach.grades import verdict_on
from durak.engine.view import view_of
from durak.formats.records import record_of
from durak.match.match import Match, Setup
from durak.site.constants import CONSTANTS
from tests.benchmarks._figures import on_all_cores, with_interval
from tests.playing import reviewed, winner_of

RATINGS = {rung["level"]: rung["rating"] for rung in CONSTANTS["LADDER"]}
STAGES = ("Talon over 6", "Talon 2 to 6", "Open endings")
FIRST_RATING = 1100  # as in web/src/data/player/rating.js


def points(game, seat=0):
    return 0.5 if winner_of(game) is None else float(winner_of(game) == seat)


def forecasts(seed):
    """(stage, chance, outcome) of each unproved move, as Hard plays against itself."""
    game, seen = Match(Setup(seed=f"unfitted{seed}")).deal(), []
    while not game.over:
        view = view_of(game, game.mover)
        move = player("hard")(view)
        if len(game.legal) > 1 and not (found := verdict_on(view, move).played).exact:
            seen.append(
                (STAGES[(view.talon_count <= 6) + (view.talon_count <= 1)], game.mover, found)
            )
        game.play(move)
    return [(stage, found.chance, points(game, seat)) for stage, seat, found in seen]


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
    found = on_all_cores(forecasts, range(games))
    for stage, fifth in product(STAGES, range(5)):
        by_game = [
            [real - said for at, said, real in game if at == stage and int(5 * said) == fifth]
            for game in found
        ]
        if count := sum(map(len, by_game)):
            off = sum(map(sum, by_game)) / count
            # The moves of one game share its result, so the error is reckoned by games.
            error = sum((sum(its) - off * len(its)) ** 2 for its in by_game) ** 0.5 / count
            band = f"{stage}, said {20 * fifth} to {20 * fifth + 20}%"
            print(
                f"{band}: the results were {100 * off:+.1f} ± {196 * error:.1f} from it ({count})"
            )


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
