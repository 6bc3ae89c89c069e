"""Playing each deal from every side, on every core."""

import time
from collections.abc import Generator
from contextlib import closing
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from durak.engine.cards import Card
from durak.engine.deal import seeded_deck
from durak.engine.errors import InputError
from durak.engine.game import Game
from durak.engine.rules import Rules
from durak.engine.view import view_of
from durak.formats.jsontext import Json
from durak.formats.records import record_of
from durak.match.match import Match

from .habits import Fault, costliest, faults_in
from .players import ANSWER_SECONDS, Player, close_bots, player
from .report import Kept, Played, report, verdict
from .saving import prepare, save, setup_of, short_name
from .workers import results_of


class Contest(NamedTuple):
    a: str
    b: str
    seed: str
    rules: Rules
    timeout: int = ANSWER_SECONDS
    folder: Path | None = None  # in which the games are saved
    reviewed: int = 0  # of the saved games, from the first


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


def _kept(contest: Contest, deck: tuple[Card, ...], game: Game, seat: int, number: int) -> Kept:
    match = Match(setup_of(contest.a, contest.b, contest.rules))
    replayed = match.deal(deck)
    for _, move in game.history:
        replayed.play(move)
    own = match.seen_from(seat)
    games_before = (number - 1) * sides_of(contest.rules) + seat
    return Kept(record_of(own), faults_in(own) if games_before < contest.reviewed else None)


def play_deal(contest: Contest, number: int) -> Played:
    """A takes each side in turn, with B in every other seat."""
    rules, players, sides = contest.rules, _players(contest), sides_of(contest.rules)
    deck, points, seconds = seeded_deck(f"arena/{contest.seed}", number, rules.pack), [], []
    games = [Game.deal(deck, rules=rules) for _ in range(sides)]
    for side, game in enumerate(games):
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
    if contest.folder is None:
        return Played(points, seconds)
    kept = (_kept(contest, deck, game, side, number) for side, game in enumerate(games))
    return Played(points, seconds, tuple(kept))


def _deals(
    contest: Contest, deals: int, jobs: int, elo_gain: int | None
) -> Generator[Played, None, None]:
    if elo_gain and sides_of(contest.rules) > 2:
        raise InputError("sprt", "the sequential test needs a table with two sides")
    played: list[Played] = []
    with closing(results_of(partial(play_deal, contest), deals, jobs, close_bots)) as results:
        for one in tqdm(results, total=deals, unit="deal", disable=None, leave=False):
            played.append(one)
            yield one
            if elo_gain and len(played) % 20 == 0 and verdict(played, elo_gain) != "undecided":
                break


def play(contest: Contest, deals: int, jobs: int, elo_gain: int | None = None) -> list[Played]:
    return list(_deals(contest, deals, jobs, elo_gain))


def _play_and_save(
    contest: Contest, folder: Path, deals: int, jobs: int, elo_gain: int | None
) -> tuple[list[Played], Json]:
    """Each deal is saved as it comes in, so that a run which is stopped keeps its games."""
    prepare(folder)
    pairing = f"{short_name(contest.a)}-vs-{short_name(contest.b)}"
    played, files, reviewed, faults = [], [], 0, list[tuple[str, Fault]]()
    with closing(_deals(contest, deals, jobs, elo_gain)) as results:
        for number, one in enumerate(results, 1):
            played.append(one)
            for seat, kept in enumerate(one.kept):
                file = str(save(folder, f"{pairing}-deal{number:04}-seat{seat}", kept.record))
                files.append(file)
                reviewed += kept.faults is not None
                faults += [(file, fault) for fault in kept.faults or ()]
    saved = {"folder": str(folder), "files": files, "reviewed": reviewed}
    return played, {**saved, "habits": costliest(faults)}


def run(contest: Contest, deals: int, jobs: int, elo_gain: int | None = None) -> Json:
    if contest.folder is None:
        played, saved = play(contest, deals, jobs, elo_gain), dict[str, object]()
    else:
        played, saved = _play_and_save(contest, contest.folder, deals, jobs, elo_gain)
    return {"a": contest.a, "b": contest.b, **report(played, elo_gain), **saved}
