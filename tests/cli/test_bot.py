import json

from durak.engine.rules import Rules
from durak.engine.view import view_of
from durak.formats.views.protocol import view_to_json
from tests.cli.running import answers, durak
from tests.playing import shuffled_game


def test_the_bot_answers_each_view():
    game = shuffled_game(1)
    view = view_to_json(view_of(game, game.mover))
    bad, good = answers(
        durak("bot", lines=[json.dumps({**view, "talon_count": 3}), json.dumps(view)])
    )
    assert "add up" in bad["error"]
    assert good["move"] in view["legal"]


def test_a_version_is_chosen_by_name_and_refuses_a_table_that_it_cannot_play():
    games = shuffled_game(1), shuffled_game(1, Rules(seats=3))
    views = [view_of(game, game.mover) for game in games]
    lines = [view_to_json(views[0], 1), view_to_json(views[0], 2), view_to_json(views[1])]
    old, new, big = answers(durak("bot", "--opponent", "anna-1", lines=map(json.dumps, lines)))
    assert old["move"] == new["move"]
    assert big["error"] == 'anna-1 cannot play a table with the rule "seats": 3; try anna-2'
    assert "invalid choice" in durak("bot", "--opponent", "anna-0").stderr


def test_the_bot_ignores_an_unknown_key_whatever_it_holds():
    game = shuffled_game(1)
    view = view_to_json(view_of(game, game.mover))
    lines = [json.dumps(view), json.dumps({**view, "clock": float("inf")})]
    plain, odd = answers(durak("bot", lines=lines))
    assert odd["move"] == plain["move"]
