"""Transfers can make a legal game as long as one likes. Work must grow no faster than that."""

import base64
import json
import random
import sys
from functools import cache

import pytest

from durak.cli import main
from durak.coach import review
from durak.engine.cards import DONE, SAME_RANK, TAKE, TRANSFER, listed
from durak.engine.game import Game
from durak.engine.rules import Rules
from durak.formats.records import record_of
from durak.match.match import Match, Setup
from durak.session.dispatch import perform
from tests.playing import reviewed


def bouts(game, rng):
    """The games after one more bout in which nothing is beaten.

    Those that empty the talon and even the hands come first, so that positions do not run out.
    """
    leads, theirs = listed(game.hands[game.attacker]), game.hands[1 - game.attacker]
    passed = [(a, TRANSFER + b) for a in leads for b in listed(theirs & SAME_RANK[a])]
    passed = rng.sample(passed, len(passed))
    taken = [(lead,) for lead in rng.sample(leads, len(leads))]
    shedding = game.talon or len(leads) > theirs.bit_count()
    for moves in taken + passed if shedding else passed + taken:
        twin = game.copy()
        for move in (*moves, TAKE, DONE):
            twin.play(move)
        yield twin


@cache
def long_record(moves):
    match, rng = Match(Setup("game", "easy", "long", Rules(transfer=True))), random.Random(8)
    game = match.deal()
    while len(game.history) < moves:
        roomy = (g for g in bouts(game, rng) if min(map(int.bit_count, g.hands)) > 2)
        game = match.games[0] = next(g for g in roomy if not g.over)
    return record_of(match)


def work(action):
    """Counts calls, and what a call hides: positions compared, and moves and positions copied."""
    count, bout_start, copy = 0, Game.bout_start, Game.copy

    def add(amount):
        nonlocal count
        count += amount

    class Position(tuple):
        __hash__ = tuple.__hash__

        def __eq__(self, other):  # a call, and so counted
            return tuple.__eq__(self, other)

    def counted_copy(game):
        twin = copy(game)
        add(len(twin.history) + len(twin.bout_starts))
        return twin

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Game, "bout_start", lambda game: Position(bout_start(game)))
        patch.setattr(Game, "copy", counted_copy)
        sys.setprofile(lambda *_: add(1))
        try:
            action()
        finally:
            sys.setprofile(None)
    return count


def assert_linear(action):
    short, long = long_record(500), long_record(2_000)
    assert work(lambda: action(long)) < 4.4 * work(lambda: action(short))


def answer(command, record, **more):
    file = base64.b64encode(json.dumps(record).encode())
    reply = perform({"do": command, "record": record, "file": file, "game": 1, **more})
    assert "error" not in reply
    return reply


@pytest.mark.parametrize("command", ["read_record", "frames", "show", "undo", "resign"])
def test_the_pages_commands_are_linear(command):
    assert_linear(lambda record: answer(command, record))


def test_durak_replay_is_linear(tmp_path):
    def replay(record):
        (tmp_path / "record.json").write_text(json.dumps(record))
        assert main(["replay", str(tmp_path / "record.json")]) == 0

    assert_linear(replay)


def test_a_review_stops_at_its_limit_and_so_is_linear(monkeypatch):
    def whole_review(record):
        state, _ = reviewed(record, 1)
        assert all(note["ply"] < 3 for note in state["notes"])
        assert state["digest"]["reviewed"] == 3

    monkeypatch.setattr(review, "MAX_REVIEWED", 3)
    assert_linear(whole_review)


def test_ten_thousand_moves_open():
    record = answer("read_record", long_record(10_000))["record"]
    moves = record["games"][0]["moves"].split()
    assert sum(move.startswith(">") for move in moves) > 2_000
    plies = [frame["ply"] for frame in answer("frames", record)["frames"]]
    assert plies == [*range(len(moves) + 1)]
