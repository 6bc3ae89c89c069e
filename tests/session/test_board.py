"""The analysis board: unknown cards, links, playing on, and games with real cards."""

import base64
import json
import random

import pytest

from durak.coach.analysis import USUAL_EFFORT
from durak.coach.ranking import ranked_moves
from durak.engine.cards import DONE, listed
from durak.engine.deal import seeded_deck
from durak.engine.errors import InputError
from durak.engine.game import Game
from durak.engine.rules import Rules
from durak.engine.view import view_of
from durak.formats.position import parse_position, position_of
from durak.formats.records import record_of, replay
from durak.formats.views.protocol import view_to_json
from durak.formats.views.questions import parse_question
from durak.session.board.starts import line_of
from durak.session.dispatch import perform
from tests.browser.positions import ENDING, HALF_KNOWN, table_record
from tests.playing import finished_match, names, shuffled_game


def ask(name, /, **command):
    reply = json.loads(json.dumps(perform({"do": name, **command})))
    assert "error" not in reply, reply
    return reply


def encoded(data):
    return base64.b64encode(json.dumps(data).encode()).decode()


def real_game(seed, **rules):
    """What its player would enter, and the game itself before each move."""
    rng, game = random.Random(seed), Game.deal(seeded_deck(str(seed), 1), rules=Rules(**rules))
    command = {"position": position_of(view_of(game, 0)), "first": game.attacker, "line": []}
    truth = []
    while not game.over:
        truth.append(game.copy())
        move = rng.choice(game.legal[:2])
        game.play(move)
        command["line"].append(names([move])[0])
        if move == DONE and ask("board", **command)["asks"] == "draw":
            before = truth[-1]
            drawn = game.hands[0] & ~(before.hands[0] | before.table | 1 << before.talon[-1])
            command["line"][-1] = "=".join(names([move, *listed(drawn)]))
    return command, truth


@pytest.mark.parametrize("seed", range(8))
def test_an_entered_game_is_the_real_one_as_its_player_saw_it(seed):
    command, truth = real_game(seed, transfer=seed % 2 == 1)
    made = ask("entered", **command)
    match, game = replay(made["record"]), {"record": made["record"], "game": 1}
    assert made["summary"]["over"]
    assert ask("recorded_line", **game)["line"] == command["line"]
    frames = ask("frames", **game)
    assert frames["deck"] == []
    for ply, real in enumerate(truth):
        assert view_of(match.position(0, ply), 0) == view_of(real, 0)
        assert frames["frames"][ply]["seats"][1]["cards"] == names(
            listed(view_of(real, 0).known(1))
        )


def test_an_entered_game_has_no_luck_and_no_opinion_of_a_guessed_hand():
    command, truth = real_game(0)
    game = {"record": ask("entered", **command)["record"], "game": 1}
    note = ask("review", **game)["note"]
    assert (note["dealLuck"], note["drawLuck"], "verdict" in note) == (0, 0, True)
    ply = next(ply for ply, real in enumerate(truth) if real.mover)
    for asked in ({"do": "explain", "ply": ply}, {"do": "rank", "line": command["line"][:ply]}):
        assert perform({**game, **asked, "effort": 0})["error"]["key"] == "error.unknown_hand"
    cut = {**game["record"]["games"][0], "moves": game["record"]["games"][0]["moves"].split()[:ply]}
    with pytest.raises(InputError, match="is not known"):
        parse_question({**game["record"], "games": [cut]})


def test_an_unknown_hand_may_play_any_unknown_card_and_shows_none():
    board = ask("board", position=HALF_KNOWN, line=["9C"])
    assert (board["asks"], board["position"]["seats"][1]["cards"]) == ("card", ["8S"])
    assert sorted(board["plays"]) == ["7D", "7S", "9D", "9H", "9S"]
    assert ask("read_position", file=encoded(board["link"]))["line"] == ["9C"]


@pytest.mark.parametrize("version", [1, 2])
def test_a_bots_view_opens_as_its_position(version):
    game = shuffled_game(1)
    view = view_of(game, game.mover)
    opened = ask("read_position", file=encoded(view_to_json(view, version)))
    assert opened == {"position": position_of(view), "line": []}


def test_a_draw_has_to_be_named_or_guessed():
    board = ask("board", position=HALF_KNOWN, line=["9C", "done"])
    assert (board["asks"], board["position"]["hand"]) == ("draw", ["6D", "TS", "JS", "QH", "KD"])
    guessed = ask("board", position=HALF_KNOWN, line=["9C", "~".join(["done", *board["guess"]])])
    assert (guessed["asks"], guessed["guessedDraw"]) == ("move", True)
    for line, key in ((["done", "6D"], "unnamed_draw"), (["done=8S"], "not_drawn")):
        error = perform({"do": "board", "position": HALF_KNOWN, "line": ["9C", *line]})["error"]
        assert error["key"] == f"error.{key}"


@pytest.mark.parametrize("seed", range(12))
def test_the_link_of_every_step_is_the_view_that_is_ranked(seed):
    rng = random.Random(seed)
    position = {**(HALF_KNOWN if seed % 3 else ENDING), "rules": {"transfer": seed % 2 == 1}}
    command = {"position": position, "line": []}
    while (board := ask("board", **command))["asks"] != "nothing":
        line = line_of(command)
        if board["asks"] == "draw":
            command["line"][-1] += "=" + "=".join(
                rng.sample(board["drawable"], len(board["guess"]))
            )
            continue
        if board["asks"] == "move":
            assert parse_position(board["link"]) == line.movers_view()
            assert not line.unknown & ~line.movers_view().unseen
        command["line"] += names([rng.choice(line.possible_moves())])


def test_a_position_is_ranked_as_the_coach_ranks_it():
    first = ask("rank", position=ENDING, line=[], effort=0)
    firm = ask("rank", position=ENDING, line=[], effort=first["next"])
    assert (first["firm"], firm["firm"], firm["guessesHands"]) == (False, True, False)
    assert firm["moves"] == ranked_moves(parse_position(ENDING), USUAL_EFFORT)
    assert ask("rank", position=HALF_KNOWN, line=[], effort=0)["guessedDiscards"] == 15


@pytest.mark.parametrize("seats", [2, 6])
def test_a_record_is_ranked_from_its_movers_view_with_its_history(seats):
    record = table_record(0, lambda game: game.mover == 1 and game.discards, seats=seats)
    game = {"record": record, "game": 1}
    command = {**game, **ask("recorded_line", **game)}
    expected = ranked_moves(view_of(replay(record).games[0], 1), 0)
    assert ask("rank", **command, effort=0)["moves"] == expected
    assert ask("play_on", **command, level="fox", seed="a")["record"]["format"] < 3


def played_on(position, level):
    reply = ask("play_on", position=position, line=[], level=level, seed="a")
    while not reply["summary"]["over"]:
        command = {"record": reply["record"], "kind": "play_on"}
        legal = reply["screen"]["legal"]
        reply = ask("move", **command, move=legal[0]) if legal else ask("step", **command)
    return reply["record"]


@pytest.mark.parametrize("level", ["mouse", "easy", "medium", "fox"])
@pytest.mark.parametrize("position", [ENDING, HALF_KNOWN])
def test_a_game_from_a_position_is_kept_undone_and_reviewed(position, level):
    record = played_on(position, level)
    assert (record["format"], record_of(replay(record))) == (3, record)
    game = {"record": record, "game": 1}
    assert ask("frames", **game)["frames"][0]["hand"] == position["hand"].split()
    assert ask("review", **game)["note"]["ply"] == 0
    assert ask("retry", **game, ply=1)["record"]["format"] == 3
    assert ask("undo", record=record, kind="play_on")["screen"]["state"] == "your-turn"
    save = {"format": 1, "id": "a", "kind": "play_on", "started": 1, "updated": 1, "record": record}
    backup = ask("read_backup", file=encoded({"format": 1, "saves": [save]}))
    assert backup["saves"][0]["record"] == record


def test_only_format_3_starts_from_a_position():
    record, usual = played_on(ENDING, "easy"), record_of(finished_match("abc", mode="game"))
    assert (
        record_of(replay({**usual, "games": [usual["games"][0] | {"position": ENDING}]})) == usual
    )
    with pytest.raises(InputError, match="unseen"):
        replay({**record, "games": [record["games"][0] | {"unseen": "AS"}]})
