"""The commands of play, and the screens that they answer with."""

import json
import random
import re

import pytest

from durak.bots import versions
from durak.engine.cards import listed
from durak.formats.records import record_of, replay
from durak.match.match import Match, Setup
from durak.session.commands import opening
from durak.session.dispatch import perform
from durak.session.messages import Screen
from tests.playing import any_table, names
from tests.session.contract import assert_is


def replies(seed, **link):
    rng, reply = (
        random.Random(seed),
        perform({"do": "start", "seed": seed, "level": "easy", **link}),
    )
    while True:
        yield reply
        if reply["summary"]["over"]:
            return
        screen = reply["screen"]
        action = {"your-turn": "move", "waiting": "step", "game-over": "next"}[screen["state"]]
        move = rng.choice(screen["legal"] or [None])
        reply = perform({"do": action, "move": move, "record": reply["record"]})


def midgame(**link):
    return next(
        r for r in replies("abc", **link) if r["screen"]["ply"] > 12 and r["screen"]["legal"]
    )


@pytest.mark.parametrize("rules", ["", "transfer,no_draws"])
def test_a_screen_never_names_a_hidden_card_and_explains_every_refusal(rules):
    for reply in replies("abc", rules=rules):
        game, screen = replay(reply["record"]).games[-1], reply["screen"]
        hidden = names(listed(game.hands[1] & ~game.shown) + game.talon[:-1])
        assert game.over or not set(hidden) & set(re.findall(r"\w+", json.dumps(screen)))
        if screen["state"] == "your-turn":
            assert screen["legal"] == names(game.legal) != ["done"]
            plays, why = screen["plays"], screen["why"]
            offered = [
                move
                for ways in plays.values()
                for way, move in ways.items()
                if way in ("play", "transfer")
            ]
            assert sorted(offered + [button["move"] for button in screen["buttons"]]) == sorted(
                screen["legal"]
            )
            assert {card for card in why if "play" in why[card]} == set(screen["hand"]) - set(plays)
            passing = {card for card in plays if "transfer" in plays[card]}
            assert {card for card in why if "transfer" in why[card]} == {
                card for card in screen["hand"] if passing
            } - passing


@pytest.mark.parametrize("seed", range(12))
def test_any_seat_of_any_table_is_shown_its_own_side_and_no_other(seed):
    rng = random.Random(seed)
    match = Match(Setup("game", seed="abc", rules=(rules := any_table(rng))))
    game = match.deal()
    while not game.over and len(game.history) < 120:
        game.play(rng.choice(game.legal))
        seat = rng.randrange(rules.seats)
        screen = perform({"do": "show", "record": record_of(match), "seat": seat})["screen"]
        assert_is(screen, Screen)
        hidden = listed(sum(game.hands) & ~game.hands[seat] & ~game.shown) + game.talon[:-1]
        assert game.over or not {*rules.notation.names(hidden)} & {
            *re.findall(r"\w+", json.dumps(screen))
        }
        assert screen["hand"] == rules.notation.names(listed(game.hands[seat]))
        assert bool(screen["legal"]) <= (game.mover == seat)
        assert (
            game.over or screen["seats"][(game.defender - seat) % rules.seats]["role"] == "defender"
        )


@pytest.mark.parametrize("seat", [0, 1])
def test_any_seat_can_resign_and_sees_no_other_hand_for_it(seat):
    record = perform({"do": "resign", "record": midgame()["record"], "seat": seat})["record"]
    assert record["format"] == 1 + seat
    for viewer, wins in ((seat, [0, 1]), (1 - seat, [1, 0])):
        reply = perform({"do": "show", "record": record, "seat": viewer})
        assert (reply["summary"]["wins"], "cards" in reply["screen"]["seats"][1]) == (wins, False)


def test_done_has_another_label_while_the_defender_takes():
    screens = [reply["screen"] for reply in replies("abc")]
    done = [
        (s["status"]["key"], b["label"])
        for s in screens
        for b in s["buttons"]
        if b["move"] == "done"
    ]
    assert set(done) >= {("status.pile_on", "action.enough"), ("status.throw_in", "action.done")}


def test_a_saved_match_goes_on_against_the_version_that_it_began_with(monkeypatch):
    waiting = next(
        r for r in replies("abc") if r["screen"]["status"]["key"] == "status.their_defence"
    )
    before = perform({"do": "step", "record": waiting["record"]})
    later = versions.VERSIONS["anna-1"]._replace(package="absent", first_daily="2026-01-02")
    monkeypatch.setitem(versions.VERSIONS, "later", later)
    assert perform({"do": "step", "record": waiting["record"]}) == before
    assert perform({"do": "start", "seed": "abc"})["record"]["opponent"] == "later"


def test_the_player_cannot_move_for_the_computer():
    reply = next(
        r for r in replies("abc") if r["screen"]["status"]["key"] == "status.their_defence"
    )
    assert "error" in perform({"do": "move", "move": "take", "record": reply["record"]})


def test_an_opening_waits_for_the_player():
    found = [opening(f"2026-03-0{day}", "hard") for day in range(1, 9)]
    assert {reply["screen"]["state"] for reply in found} == {"your-turn"}
    assert {reply["screen"]["seats"][0]["role"] for reply in found} == {"attacker", "defender"}


def test_undo_goes_back_to_the_last_choice_and_marks_the_record_for_good():
    before = midgame()
    assert len(before["screen"]["legal"]) > 1
    reply = perform(
        {"do": "move", "move": before["screen"]["legal"][0], "record": before["record"]}
    )
    while reply["screen"]["state"] == "waiting":
        reply = perform({"do": "step", "record": reply["record"]})
    undone = perform({"do": "undo", "record": reply["record"]})["record"]
    assert undone == {**before["record"], "assisted": True}
    assert perform({"do": "resign", "record": undone})["summary"]["assisted"]


@pytest.mark.parametrize("assist", ["undo", "hint", "track"])
def test_the_ranked_daily_has_no_assists(assist):
    refusal = perform({"do": assist, "kind": "ranked", "record": midgame()["record"]})
    assert refusal["error"]["key"] == "error.no_assists"


def test_a_match_of_a_retired_version_goes_on_unranked():
    record = midgame()["record"]
    assert record["opponent"] == versions.newest()
    assert perform({"do": "show", "record": {**record, "opponent": "old"}})["summary"]["mixed"]
    unplayed = {**record, "opponent": "old", "games": []}
    assert perform({"do": "show", "record": unplayed})["record"]["opponent"] == versions.newest()
