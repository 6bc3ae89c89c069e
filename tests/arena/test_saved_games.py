import json
from base64 import b64encode
from pathlib import Path
from types import SimpleNamespace

import pytest

from durak.arena import contest, players
from durak.arena.contest import Contest, play_deal
from durak.arena.habits import HABIT_NAMES, Fault, costliest, describe_habits
from durak.arena.saving import save, setup_of, short_name
from durak.coach.analysis import FULL_EFFORT
from durak.coach.habits import HABITS
from durak.coach.review import choices_of
from durak.engine.game import Game
from durak.engine.rules import CLASSIC, Rules
from durak.engine.view import view_of
from durak.formats.records import replay
from durak.session.files import read_record
from tests.cli.running import answers, durak

TABLES = [CLASSIC, Rules(seats=3, transfer=True), Rules(seats=4, teams=True, pack=24)]


@pytest.mark.parametrize("rules", TABLES)
def test_a_record_has_player_a_in_seat_0(rules):
    played = play_deal(Contest("greedy", "random", "1", rules, folder=Path("unused")), 1)
    assert len(played.kept) == len(played.points)
    for kept, points in zip(played.kept, played.points, strict=True):
        match = replay(json.loads(json.dumps(kept.record)))
        assert all(move == players.player("greedy")(view) for view, move in choices_of(match, 0))
        assert (0 in match.games[0].outcome.duraks) == (points == 0)
        assert match.setup == setup_of("greedy", "random", rules)


def test_the_other_seats_are_named_for_who_played_there():
    def named(b, rules=CLASSIC):
        setup = setup_of("python bots/mine.py", b, rules)
        return setup.level, setup.version, setup.names

    assert named("Wolf@anna-1") == ("medium", "anna-1", ())
    assert named("greedy") == (None, None, ("greedy",))
    assert named("fox@anna-2", TABLES[2]) == ("fox", "anna-2", ("", "python-mine-py", ""))
    assert (short_name("./бот"), short_name(r"C:\bots\a.exe")) == ("bot", "a-exe")


def test_a_different_game_never_replaces_a_saved_one(tmp_path):
    names = [save(tmp_path, "game", {"format": one}).name for one in (1, 2, 1, 2, 3)]
    assert names == ["game.json", "game-2.json", "game.json", "game-2.json", "game-3.json"]
    assert json.loads((tmp_path / "game.json").read_text()) == {"format": 1}


def test_reviews_are_bounded_and_are_not_thinking_time(monkeypatch):
    clock = [0]

    def slow_review(_):
        clock[0] += 100
        return []

    monkeypatch.setattr(contest, "time", SimpleNamespace(perf_counter=lambda: clock[0]))
    monkeypatch.setattr(contest, "faults_in", slow_review)
    pairing = Contest("greedy", "greedy", "1", CLASSIC, folder=Path("unused"), reviewed=3)
    deals = [play_deal(pairing, number) for number in (1, 2)]
    assert [kept.faults for deal in deals for kept in deal.kept] == [[], [], [], None]
    assert {seconds for deal in deals for seconds in deal.seconds} == {0}


def test_habits_are_ordered_by_their_whole_cost_and_point_to_the_worst_case():
    faults = [("a", Fault("ending", 0.25, 40, "6S", "TH"))]
    faults += [
        (file, Fault("leads_high", cost, 6, "AS", "7S")) for file, cost in [("b", 0.1), ("c", 0.2)]
    ]
    result = {"a": "mine", "folder": "x", "files": "abc", "reviewed": 3}
    assert describe_habits(result | {"habits": costliest(faults)}).splitlines()[1:5] == [
        "The costliest habits of mine in the first 3 games:",
        "  Attacks with high cards: 2 times, costing 15.0 points of chance on average",
        "    See c, move 7: AS, where 7S was better",
        "  Slips in the ending: 1 time, costing 25.0 points of chance on average",
    ]


def test_the_habits_have_the_names_that_the_page_gives_them():
    texts = json.loads((Path(__file__).parents[2] / "web/locales/en.json").read_bytes())
    assert {habit: texts[f"habit.{habit}"] for habit in HABITS} == HABIT_NAMES


def test_the_command_saves_games_and_points_to_faults_that_a_review_finds(tmp_path):
    folder = tmp_path / "new/games"
    flags = "--deals", 2, "--jobs", 1, "--pack", 24, "--save", folder, "--review", 1, "--json"
    [result] = answers(durak("arena", "random", "easy", *flags))
    assert result["files"] == sorted(map(str, folder.iterdir()))
    assert (len(result["files"]), result["reviewed"]) == (4, 1)
    opened = read_record({"file": b64encode(Path(result["files"][1]).read_bytes()).decode()})
    assert opened["summary"]["level"] == "easy"
    moves = answers(durak("review", result["files"][0], "--json"))[0]["moves"]
    faults = {one["ply"]: one["move"] for one in moves if one["better"]}
    assert sum(one["times"] for one in result["habits"]) == len(faults) > 0
    assert all(faults[one["example"]["ply"]] == one["example"]["move"] for one in result["habits"])


def test_the_folder_is_checked_before_any_player_is_started(tmp_path):
    (file := tmp_path / "file").touch()
    result = durak("arena", "no-such-bot", "easy", "--save", file)
    assert (result.returncode, "it is not a folder" in result.stderr) == (1, True)
    assert "needs --save" in durak("arena", "easy", "easy", "--review", 1).stderr


@pytest.mark.parametrize("rules", TABLES)
def test_the_coach_plays_the_first_move_of_its_full_analysis(rules, monkeypatch):
    view, asked = view_of(Game.deal(range(rules.pack), 0, rules), 0), []

    def analyse(view, effort):
        asked.append(effort)
        return [SimpleNamespace(move=move) for move in view.legal[::-1]]

    assert players.player("coach")(view) in view.legal
    monkeypatch.setattr(players, "analyse", analyse)
    assert players.player("Coach")(view) == view.legal[-1]
    assert players.player("coach")(view._replace(legal=view.legal[:1])) == view.legal[0]
    assert asked == [FULL_EFFORT]
