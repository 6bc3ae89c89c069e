"""Playing each deal from both seats, on every core."""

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

from .players import ANSWER_SECONDS, Player, dismiss_bots, player
from .report import Pair, report, verdict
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
        one(view_of(Game.deal(range(36), 0, contest.rules), 0))  # start-up is not thinking time
    return both


def play_pair(contest: Contest, number: int) -> Pair:
    players, deck = _players(contest), seeded_deck(f"arena/{contest.seed}", number)
    points, seconds = [], []
    for seat in (0, 1):
        game = Game.deal(deck, rules=contest.rules)
        while not game.outcome:
            side, view = game.mover ^ seat, view_of(game, game.mover)
            start = time.perf_counter()
            move = players[side](view)
            if side == 0 and len(view.legal) > 1:
                seconds.append(time.perf_counter() - start)
            try:
                game.play(move)
            except InputError as error:
                place = f"{contest[side]}: deal {number}, move {len(game.history) + 1}"
                raise error.within(place) from None
        points.append((1 + game.outcome.result(seat)) / 2)
    return Pair(points, seconds)


def run(contest: Contest, deals: int, jobs: int, elo_gain: int | None = None) -> Json:
    pairs: list[Pair] = []
    with closing(results_of(partial(play_pair, contest), deals, jobs, dismiss_bots)) as results:
        for pair in tqdm(results, total=deals, unit="deal", disable=None, leave=False):
            pairs.append(pair)
            if elo_gain and len(pairs) % 20 == 0 and verdict(pairs, elo_gain) != "undecided":
                break
    return {"a": contest.a, "b": contest.b, **report(pairs, elo_gain)}
