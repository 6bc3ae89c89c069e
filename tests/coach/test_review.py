import pytest

from durak.coach.analysis import analyse
from durak.engine.cards import listed
from durak.engine.rules import CLASSIC, Rules
from durak.formats.records import record_of, replay
from durak.match.match import Match, Setup
from durak.session.dispatch import perform
from tests.browser.positions import table_record
from tests.playing import (
    finished_match,
    names,
    random_player,
    reviewed,
)

MATCH = finished_match("abc")
OFFERS = ("legal", "leads", "plays", "why", "buttons")


def test_a_review_comes_in_steps_and_covers_every_choice():
    state, progress = reviewed(record_of(MATCH), 2)
    before = [MATCH.position(1, ply) for ply in range(len(MATCH.games[1].history))]
    choices = [len(game.history) for game in before if game.mover == 0 and len(game.legal) > 1]
    assert [note["ply"] for note in state["notes"] if "verdict" in note] == choices
    assert progress == sorted(progress)
    assert state["digest"]["turningPoint"] in choices


def test_trying_again_makes_a_new_assisted_record_of_that_position():
    reply = perform({"do": "retry", "record": record_of(MATCH), "game": 2, "ply": 9})
    again = replay(reply["record"])
    assert again.games[0].hands == MATCH.position(1, 9).hands
    assert (again.setup.length, again.setup.assisted, reply["start"]) == ("game", True, 9)


@pytest.mark.parametrize("rules", [CLASSIC, Rules(transfer=True, first_bout_five=True)])
def test_each_frame_is_the_table_as_it_stood(rules):
    match = finished_match("abc", mode="game", player=random_player(1), rules=rules)
    frames = perform({"do": "frames", "record": record_of(match), "game": 1})["frames"]
    assert len(frames) == len(match.games[0].history) + 1
    record = record_of(match)
    moves = record["games"][0]["moves"].split()
    for ply, frame in enumerate(frames[:-1]):
        screen = perform({"do": "show", "record": {**record, "games": [{"moves": moves[:ply]}]}})[
            "screen"
        ]
        assert frame["seats"][1].pop("cards") == names(listed(match.position(0, ply).hands[1]))
        for seat in screen["seats"]:
            seat.pop("says", None)
        assert all(screen[key] == value for key, value in frame.items() if key not in OFFERS)


@pytest.mark.parametrize("table", [{}, {"seats": 3, "pack": 24, "transfer": True, "several": True}])
def test_a_frame_offers_the_players_moves_and_each_can_be_tried(table, monkeypatch):
    # Playing out takes up to a second a position, and has tests of its own.
    monkeypatch.setattr("durak.session.reviewing.analyse", lambda view: analyse(view, 0))
    match = Match(Setup("game", "easy", "abc", Rules(**table)))
    game, player = match.deal(), random_player(1)
    while not game.over:
        game.play(player(game))
    chosen = {"record": record_of(match), "game": 1}
    *frames, last = perform({"do": "frames", **chosen})["frames"]
    assert not any(last[key] for key in OFFERS)
    assert any(len(frame["legal"]) == 1 for frame in frames)
    for ply, frame in enumerate(frames):
        if frame["mover"] != 0:
            assert not any(frame[key] for key in OFFERS)
            continue
        attempt = {"do": "attempt", **chosen, "ply": ply}
        offered = perform(attempt)["position"]
        for ways in offered["plays"].values():
            ways.pop("meaning", None)
            ways.pop("ahead", None)
        assert frame["legal"]
        assert all(frame[key] == offered[key] for key in OFFERS)
        for move in frame["legal"]:
            assert perform({**attempt, "move": move})["verdict"]["played"] in (move, f"+{move}")


@pytest.mark.parametrize("resigned", [False, True])
def test_the_last_frame_of_a_game_that_was_cut_short_offers_nothing(resigned):
    record = {"format": 1, "seed": "abc", "games": [{"moves": "8C", "resigned": resigned}]}
    frames = perform({"do": "frames", "record": record, "game": 1})["frames"]
    assert not any(frames[-1][key] for key in OFFERS)


def test_a_review_begins_where_the_player_sat_down():
    step = perform({"do": "review", "record": record_of(MATCH), "game": 1, "start": 10})
    assert 10 <= step["note"]["ply"] < 16


def test_only_a_proved_win_that_was_let_go_is_a_missed_one():
    cases = {3: (1, 0, True), 5: (1, 1, True), 7: (0.5, 0, True), 9: (1, 0, False)}
    verdicts = {
        ply: dict(zip(("before", "after", "exact"), case, strict=True), merit=[1, 1])
        for ply, case in cases.items()
    }
    notes = [
        {"ply": ply, "verdict": v, "dealLuck": 0, "drawLuck": 0} for ply, v in verdicts.items()
    ]
    digest = perform({"do": "digest", "record": record_of(MATCH), "game": 1, "notes": notes})
    assert digest["missedWins"] == [3]


def test_a_bigger_table_is_graded_and_each_seats_move_explained_from_its_own_view():
    record = table_record(0, lambda game: len(game.history) == 12, seats=3, pack=24)
    assert perform({"do": "frames", "record": record, "game": 1})["unsure"]
    assert [note for note in reviewed(record, 1)[0]["notes"] if "verdict" in note]
    for ply, move in enumerate(record["games"][0]["moves"].split()):
        answer = perform({"do": "explain", "record": record, "game": 1, "ply": ply})
        assert answer["reason"]["better" if answer["good"] else "played"] == move
