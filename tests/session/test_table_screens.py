"""What the session adds for a table of any size: passes, talk, rituals and moves made unasked."""

import json
import random
import re

import pytest

from durak.engine.cards import TAKE, listed
from durak.engine.rules import Rules
from durak.engine.view import view_of
from durak.formats.records import record_of, replay
from durak.match.match import Match, Setup
from durak.session import offers
from durak.session.dispatch import perform
from durak.session.screen import screen_of
from durak.session.session import Session
from tests.browser.positions import dealt, table_record
from tests.playing import any_table, positions, redealt


def show(record, **more):
    return perform({"do": "show", "record": record, **more})["screen"]


def played(seed, **more):
    """Each reply of a game at some table, with a player of random moves."""
    rng = random.Random(seed)
    match = Match(Setup("game", "medium", str(seed), any_table(rng)))
    match.deal()
    reply = perform({"do": "show", "record": record_of(match), **more})
    while not reply["summary"]["over"]:
        yield reply
        screen = reply["screen"]
        move = rng.choice(screen["legal"] + screen["leads"] or [None])
        command = {"do": "move" if move else "step", "move": move, "record": reply["record"]}
        reply = perform(command | more)
    yield reply


@pytest.mark.parametrize("seed", range(8))
def test_no_screen_names_a_hidden_card_and_no_pass_has_a_screen_of_its_own(seed):
    ply = 0
    for reply in played(seed):
        game, screen = replay(reply["record"]).games[0], reply["screen"]
        hidden = listed(sum(game.hands[1:]) & ~game.shown) + game.talon[:-1]
        words = set(re.findall(r"\w+", json.dumps(screen)))
        assert game.over or not words & set(game.rules.notation.names(hidden))
        assert (screen["since"], screen["legal"] != ["done"]) == (ply, True)
        last = screen["events"][-1]
        assert last["kind"] != "pass" or last["seat"] == 0 or screen["state"] == "your-turn"
        ply = screen["ply"]


@pytest.mark.parametrize("seed", range(6))
def test_what_is_offered_does_not_depend_on_hidden_cards_and_every_lead_is_legal(seed):
    rng = random.Random(seed)
    for game in positions(seed, any_table(rng)._replace(several=True)):
        assert offers.ahead(view_of(game, 0)) == offers.ahead(view_of(redealt(game, 0, rng), 0))
        for lead in offers.leads(view_of(game, game.mover)):
            twin = game.copy()
            for move in lead.split():
                twin.play(game.rules.notation.move(move))
            assert twin.mover == game.defender


def test_the_deal_says_who_starts_and_names_only_the_players_own_trump():
    def news(mine, theirs, **game):
        deck = dealt(mine, theirs, "AH")["games"][0]["deck"]
        return show({"format": 1, "games": [{"deck": deck, **game}]})["news"][0]

    low, high, none = "7H 8C 9C TC JC QC", "KH 8D 9D TD JD QD", "7S 8S 9S TS JS QS"
    assert news(low, high) == {"key": "news.your_trump", "card": "7H"}
    assert news(high, low) == {"key": "news.their_trump", "seat": 1}
    assert news(none, "7C 8C 9C TC JC QC") == {"key": "news.no_trumps"}
    assert news(high, low, first=0) == {"key": "news.you_start"}


@pytest.mark.parametrize("seed", range(4))
def test_the_talons_last_card_is_announced_once(seed):
    screens = [reply["screen"] for reply in played(seed)]
    drawn = [s for s in screens if "drew_last" in str(s.get("news"))]
    first_without = [s for s in screens if not s["talonCount"]][:1]
    assert drawn == (first_without if screens[0]["talonCount"] else [])


def test_only_sixes_that_the_last_attack_left_on_the_durak_are_epaulettes():
    moves = """8D KD KS KC done 6H AH done swap 9D take done 9H TH done 7D JD 7S QS JH TC done TD 7C
        done 8H 9C 8S JC 9D QD 9S QC JS AC done TS AS AD 8C done 6D 6C 6S take done 7H QH done
        6D take done 6S take 6C done"""
    hung = {"format": 1, "mode": "game", "seed": "49376", "games": [{"moves": moves}]}
    assert show(hung)["ending"]["epaulettes"] == ["6S", "6C"]

    def holds_an_old_six(game):
        return (
            game.over
            and game.outcome.duraks == (1,)
            and game.hands[1] & 15
            and game.history[-2][1] in range(4, 36)
        )

    assert show(table_record(0, holds_an_old_six))["ending"]["epaulettes"] == []


@pytest.mark.parametrize("option", ["autoTake", "autoEnding"])
def test_an_option_makes_only_moves_that_leave_no_choice(option):
    made = 0
    for seed in range(10, 16):
        for reply in played(seed, **{option: True}):
            game = replay(reply["record"]).games[0]
            legal = game.rules.notation.names(game.legal)
            if game.mover == 0 and legal not in ([], ["done"]):
                last_card = game.hands[0].bit_count() == 1 and len(game.seating.playing) == 2
                goes_out = last_card and legal[1:] in (["take"], ["done"]) and legal[0] != "take"
                ending = not game.talon and (len(legal) == 1 or goes_out)
                unasked = legal == ["take"] if option == "autoTake" else ending
                assert (reply["screen"]["state"] == "waiting") == unasked
                made += unasked
    assert made > 3


def test_a_last_card_that_could_transfer_is_left_to_the_player():
    def could_transfer(game):
        last = game.hands[0].bit_count() == 1 and game.mover == 0 and not game.talon
        return last and len(game.legal) == 2 and game.legal[0] == TAKE

    record = table_record(0, could_transfer, transfer=True)
    assert show(record, autoEnding=True, autoTake=True)["state"] == "your-turn"


def test_with_no_talon_the_card_that_sets_trumps_is_named():
    reply = perform({"do": "start", "mode": "game", "seed": "s1", "seats": 6})
    assert reply["screen"]["news"][0] == {"key": "news.their_last_card", "seat": 5, "card": "KH"}


def test_help_leaves_the_games_before_it_unaided():
    record = perform({"do": "start", "seed": "a"})["record"]
    for name in ("resign", "next", "track", "resign", "next", "undo"):
        record = perform({"do": name, "record": record})["record"]
    assert (record["assisted"], record["unaided"]) == (True, 1)


def test_a_ranked_log_keeps_the_cards_of_the_last_bout_only():
    record = table_record(0, lambda game: len(game.talon) < 10)
    free, ranked = (show(record, kind=kind)["bouts"] for kind in ("play", "ranked"))
    assert all(bout["attacks"] for bout in free)
    assert [bout for bout in ranked if bout["attacks"] or bout["defences"]] == free[-1:] != free


def test_a_seat_that_is_out_can_skip_and_cannot_resign():
    record = table_record(0, lambda game: game.seating.playing == (1, 2), seats=3)
    assert perform({"do": "resign", "record": record})["record"]["games"] == record["games"]
    assert perform({"do": "skip", "record": record})["screen"]["ply"] > show(record)["ply"] + 1
    playing = table_record(0, lambda game: game.mover == 1, seats=3)
    assert perform({"do": "skip", "record": playing})["record"]["games"] == playing["games"]


def test_each_seat_plays_at_its_own_level(monkeypatch):
    asked = []
    monkeypatch.setattr(
        "durak.bots.versions.choose", lambda level, view, _: asked.append(level) or view.legal[0]
    )
    match = Match(Setup("game", "hard", "a", Rules(seats=3), levels=("mouse", "fox")))
    match.deal(first=1)
    for _ in range(2):
        Session(match).step()
    assert asked == ["mouse", "fox"]
    assert [seat["level"] for seat in screen_of(Session(match))["seats"][1:]] == asked
