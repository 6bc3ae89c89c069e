import sys
from types import SimpleNamespace

import pytest

from durak.arena import players
from durak.arena.contest import Contest, run
from durak.arena.report import Pair, elo, report, verdict
from durak.engine.errors import InputError
from durak.engine.rules import CLASSIC

PYTHON = f'"{sys.executable}"'


def pairs(*points):
    return [Pair([point, point], [0.001]) for point in points]


def test_a_player_scores_half_against_itself_from_both_seats():
    assert run(Contest("greedy", "greedy", "1", CLASSIC), 20, jobs=2)["score"] == 50


def test_an_outside_bot_plays_as_its_level_does():
    names = "easy", f"{PYTHON} -m durak bot --level easy"
    inside, outside = (run(Contest(name, "greedy", "1", CLASSIC), 6, jobs=1) for name in names)
    assert (inside["won"], inside["lost"]) == (outside["won"], outside["lost"])


def test_a_bot_that_dies_is_named():
    with pytest.raises(InputError, match="closed its output"):
        run(Contest(f"{PYTHON} -c pass", "greedy", "1", CLASSIC), 1, jobs=1)


def test_a_bot_that_prints_a_note_is_quoted():
    with pytest.raises(InputError, match=r"it printed '77' \(notes belong on stderr"):
        run(Contest(f'{PYTHON} -c "print(77)"', "greedy", "1", CLASSIC), 1, jobs=1)


def test_a_windows_path_keeps_its_backslashes(monkeypatch):
    command = r"C:\bots\python.exe new\bot.py"
    monkeypatch.setattr(players, "sys", SimpleNamespace(platform="win32"))
    assert players._arguments(command) == command


def test_score_and_elo_have_intervals():
    result = report(pairs(*[1, 1, 1, 0] * 100), None)
    assert (result["score"], result["elo"], round(elo(0.25))) == (75, 191, -191)
    assert result["score_interval"] == pytest.approx([70.8, 79.2], abs=0.1)


def test_the_sequential_test():
    assert verdict(pairs(1, 0, 1), 15) == "undecided"
    assert verdict(pairs(*[1, 1, 0] * 120), 15) == "better"
    assert verdict(pairs(*[1, 0, 0] * 120), 15) == "not better"
