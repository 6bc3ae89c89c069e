"""Playing each deal from every side, on every core."""

import time
from contextlib import closing
from functools import cache, partial
from typing import NamedTuple

from tqdm import tqdm

from durak.engine.deal import seeded_deck
from durak.engine.errors import InputError
from durak.engine.game import Game
from durak.engine.rules import Rules
from durak.engine.view import view_of
from durak.formats.jsontext import Json

from .players import ANSWER_SECONDS, Player, close_bots, player
from .report import Played, report, verdict
from .workers import results_of


class Contest(NamedTuple):
    a: str
    b: str
    seed: str
    rules: Rules
    timeout: int = ANSWER_SECONDS


@cache
def _players(contest: Contest) -> tuple[Player, Player]:
    both = player(contest.a, contest.timeout), player(contest.b, contest.timeout)
    for one in both:
        one(
            view_of(Game.deal(range(contest.rules.pack), 0, contest.rules), 0)
        )  # start-up is not thinking time
    return both


def sides_of(rules: Rules) -> int:
    return 2 if rules.teams else rules.seats


def play_deal(contest: Contest, number: int) -> Played:
    """A takes each side in turn, with B in every other seat."""
    rules, players, sides = contest.rules, _players(contest), sides_of(contest.rules)
    deck, points, seconds = seeded_deck(f"arena/{contest.seed}", number, rules.pack), [], []
    for side in range(sides):
        game = Game.deal(deck, rules=rules)
        while not game.outcome:
            who, view = int(rules.side(game.mover) != side), view_of(game, game.mover)
            start = time.perf_counter()
            move = players[who](view)
            if who == 0 and len(view.legal) > 1:
                seconds.append(time.perf_counter() - start)
            try:
                game.play(move)
            except InputError as error:
                place = f"{contest[who]}: deal {number}, move {len(game.history) + 1}"
                raise error.within(place) from None
        # A draw scores what chance would give.
        points.append(
            float(side not in game.outcome.duraks) if game.outcome.duraks else 1 - 1 / sides
        )
    return Played(points, seconds)


def play(contest: Contest, deals: int, jobs: int, elo_gain: int | None = None) -> list[Played]:
    if elo_gain and sides_of(contest.rules) > 2:
        raise InputError("sprt", "the sequential test needs a table with two sides")
    played: list[Played] = []
    with closing(results_of(partial(play_deal, contest), deals, jobs, close_bots)) as results:
        for one in tqdm(results, total=deals, unit="deal", disable=None, leave=False):
            played.append(one)
            if elo_gain and len(played) % 20 == 0 and verdict(played, elo_gain) != "undecided":
                break
    return played


def run(contest: Contest, deals: int, jobs: int, elo_gain: int | None = None) -> Json:
    played = play(contest, deals, jobs, elo_gain)
    return {"a": contest.a, "b": contest.b, **report(played, elo_gain)}
