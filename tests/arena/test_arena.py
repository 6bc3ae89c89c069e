import sys
from itertools import combinations
from types import SimpleNamespace

import pytest

from durak.arena import players
from durak.arena.contest import Contest, run
from durak.arena.ratings import rate
from durak.arena.report import Played, elo, report, verdict
from durak.engine.errors import InputError
from durak.engine.rules import CLASSIC, Rules

PYTHON = f'"{sys.executable}"'


def pairs(*points):
    return [Played([point, point], [0.001]) for point in points]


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


@pytest.mark.parametrize("rules", [Rules(seats=3), Rules(seats=4, teams=True, pack=24)])
def test_a_player_among_its_own_kind_is_the_durak_as_often_as_chance_gives(rules):
    result = run(Contest("greedy", "greedy", "1", rules), 10, jobs=1)
    assert (result["durak_share"], result["games"]) == (1, 20 if rules.teams else 30)


def test_ratings_recover_the_differences_that_made_the_scores():
    true = {"hare": 900, "wolf": 1200, "bear": 1400}
    scores = {}
    for weaker, stronger in combinations(true, 2):
        wins = round(400 / (1 + 10 ** ((true[weaker] - true[stronger]) / 400)))
        scores[stronger, weaker] = [1] * wins + [0] * (400 - wins)
    for one in rate(scores):
        assert one["rating"] == pytest.approx(true[one["id"]], abs=4)
        assert one["interval"][0] <= true[one["id"]] <= one["interval"][1] < one["rating"] + 60
