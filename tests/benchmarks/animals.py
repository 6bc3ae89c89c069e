"""How often a match's animal is within one rung of the opponent that played it."""

import argparse
import random
from multiprocessing import Pool

from durak.bots.ladder import LADDER
from durak.bots.versions import LEVELS, choose
from durak.coach.likeness import played_like, slips_of, total_of
from durak.coach.review import choices_of
from durak.engine.view import view_of
from tests.playing import finished_match


def rungs_named(rung, number):
    """For the opponent itself, and for a player who picks at random between its two neighbours."""
    match = finished_match(
        f"animal{number}",
        LEVELS[number % len(LEVELS)],
        player=lambda game: choose(LADDER[rung], view_of(game, 0)),
    )
    choices = [one for index in range(len(match.games)) for one in choices_of(match, index)]
    slips = [row for view, move in choices if (row := slips_of(view, move))]
    rng, neighbours = random.Random(number), (max(0, rung - 1), min(len(LADDER) - 1, rung + 1))
    mixed = [[theirs[rng.choice(neighbours)], *theirs] for _, *theirs in slips]
    return [LADDER.index(played_like(total_of(rows))) for rows in (slips, mixed)]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=30)
    count = parser.parse_args().matches
    with Pool() as pool:
        for place, opponent in enumerate(LADDER):
            named = pool.starmap(rungs_named, [(place, number) for number in range(count)], 1)
            own, mix = (sum(abs(row[at] - place) <= 1 for row in named) for at in (0, 1))
            print(f"{opponent}: {own} of {count}; a mix of its neighbours: {mix} of {count}")
