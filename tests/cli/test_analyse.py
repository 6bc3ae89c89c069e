import json
import re
from pathlib import Path

import pytest

from durak import Game, InputError, Match, Rules, analyse
from durak.coach.analysis import FULL_EFFORT, USUAL_EFFORT
from durak.formats.views.protocol import view_to_json
from tests.cli.running import answers, durak

ENDING = {"trump": "♥", "hand": "6s, 10♥", "opponent": "7♠"}
KEYS = {"move", "chance", "margin", "exact", "method", "grade", "unsure", "reason"}


def saved(folder, position, encoding="utf-8"):
    text = json.dumps(position, ensure_ascii=False, indent=1)
    (path := folder / "position.json").write_text(text, encoding, newline="\r\n")
    return path


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_command_and_the_function_give_the_same(tmp_path, encoding):
    [answer] = answers(durak("analyse", saved(tmp_path, ENDING, encoding), "--json"))
    assert answer == analyse(ENDING) == analyse(json.dumps(ENDING), USUAL_EFFORT)
    assert [(one["move"], one["chance"]) for one in answer["moves"]] == [("TH", 1), ("6S", 0)]
    assert all(one.keys() == KEYS and one["reason"].endswith(".") for one in answer["moves"])


def test_the_effort_is_passed_on(tmp_path):
    [answer] = answers(durak("analyse", saved(tmp_path, ENDING), "--json", "--effort", 0))
    assert answer == analyse(ENDING, 0) != analyse(ENDING)


@pytest.mark.parametrize("rules", [Rules(), Rules(seats=3, pack=52)])
def test_a_game_its_record_and_its_movers_view_get_one_answer(rules):
    game = Game("abc", rules)
    while len(game.moves) < 5 or game.mover == 0 or len(game.legal) < 2:
        game.play(game.legal[0])
    view, answer = game.view(), analyse(game)
    oldest = view_to_json(view._view) | {"games": 3, "opponent": "anna-1"}
    forms = view, view.to_json(), oldest, game.record().encode()
    assert [analyse(form) for form in forms] == [answer] * 4
    assert sorted(one["move"] for one in answer["moves"]) == sorted(game.legal)
    assert not answer["guessed"]


def test_the_table_says_when_cards_were_guessed_over(tmp_path):
    known = durak("analyse", saved(tmp_path, ENDING)).stdout
    assert re.search(r"^TH +100.0% +proved +best +\w.*\n6S +0.0%", known, re.MULTILINE)
    assert "guessed" not in known
    vague = saved(tmp_path, ENDING | {"opponent_count": 2})
    assert "guessed" in durak("analyse", vague, "--effort", 0).stdout


def test_an_impossible_position_fails_but_the_next_line_is_read(tmp_path):
    bad = ENDING | {"opponent": "TH"}
    as_json, plain = (durak("analyse", saved(tmp_path, bad), *flags) for flags in (["--json"], []))
    assert (as_json.returncode, plain.returncode) == (1, 1)
    assert "TH is in two places" in answers(as_json)[0]["error"]
    assert "TH is in two places" in plain.stderr
    lines = answers(durak("analyse", "-", lines=[json.dumps(bad), json.dumps(ENDING)]))
    assert lines == [*answers(as_json), analyse(ENDING)]


def test_what_cannot_be_analysed_is_refused_as_what_it_is():
    over, game = Game("abc"), Game("abc")
    while not over.over:
        over.play(over.legal[0])
    broken_view = json.loads(game.view().to_json())
    del broken_view["counts"]
    for position, message in [
        (over, "the game is over"),
        (over.record(), "game 1: the game is over"),
        (Match("abc").record(), "holds no game"),
        ({"format": 1, "seed": "abc"}, '"games" is missing'),
        (broken_view, '"counts" is missing'),
        (game.view(1 - game.mover), "not to move"),
        ({"saves": []}, "backup"),
        ("6D 9C", "not valid JSON"),
        *((wrong, '"position" must be') for wrong in (None, 7, ["6D"], Match("abc"))),
    ]:
        with pytest.raises(InputError, match=message):
            analyse(position)


@pytest.mark.parametrize("effort", [-1, FULL_EFFORT + 1, "1", 1.0, True])
def test_a_wrong_effort_is_refused(effort):
    with pytest.raises(InputError, match='"effort" must be'):
        analyse(ENDING, effort)


def test_the_documented_position_and_efforts_hold():
    text = (Path(__file__).parents[2] / "docs/interfaces.md").read_text(encoding="utf-8")
    answer = analyse(re.search(r"## A position.*?```json\n(.*?)```", text, re.DOTALL)[1], 0)
    assert {one["move"] for one in answer["moves"]} == {"TS", "QH", "take"}
    assert answer["guessed"]
    assert f"to {FULL_EFFORT}. The default is {USUAL_EFFORT}," in text


def test_a_misspelt_key_is_ignored_with_a_warning():
    position = {"trump": "H", "hand": "6D 9C QH", "opponent": "8S 8H"}
    answer = analyse({**position, "attack": "6S"})
    assert answer.pop("warning") == "the key 'attack' is unknown, and was ignored"
    assert answer == analyse(position)
