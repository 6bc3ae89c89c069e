import random
from itertools import islice

import pytest

from durak.coach.grades import Verdict, accuracy, merit, verdict_on
from durak.coach.luck import luck_of_draw, winning_chance
from durak.engine.cards import DONE, listed
from durak.engine.game import Game
from durak.engine.rules import CLASSIC, Rules
from durak.engine.view import view_of
from durak.formats.records import record_of, replay
from durak.session.dispatch import perform
from tests.browser.positions import table_record
from tests.playing import (
    deck_of,
    ending,
    finished_match,
    names,
    parse_move,
    play,
    positions,
    random_player,
    redealt,
    reviewed,
)

MATCH = finished_match("abc")


@pytest.mark.parametrize("rules", [CLASSIC, Rules(transfer=True, draws=False)])
def test_redealing_the_hidden_cards_changes_no_grade_and_no_hint(rules):
    rng, changed = random.Random(1), 0
    for game in islice(positions(2, rules), 0, None, 2):
        if game.mover == 0 and len(game.legal) > 1:
            twin, move = redealt(game, 0, rng), rng.choice(game.legal)
            assert verdict_on(view_of(game, 0), move) == verdict_on(view_of(twin, 0), move)
            changed += twin.hands != game.hands
    assert changed > 5


def test_a_hint_is_the_same_whatever_the_computer_holds_and_the_talon_hides():
    def hint(theirs):
        deck = names(deck_of("9C 9D QC QS KS 8H", theirs, "AH"))
        return perform(
            {"do": "hint", "record": {"format": 1, "games": [{"deck": deck, "first": 0}]}}
        )

    weak, strong = hint("6C 6D 6S 7C 7D 7S"), hint("KH QH JH AC AD AS")
    assert (weak["hint"], weak["screen"]) == (strong["hint"], strong["screen"])


def test_a_solved_ending_gets_an_exact_verdict():
    view = view_of(ending("6C AH", "7C", "H"), 0)
    wrong, right = (verdict_on(view, parse_move(card)) for card in ("6C", "AH"))
    assert wrong._replace(reason=None) == Verdict(
        parse_move("6C"), parse_move("AH"), 1, 0, exact=True
    )
    assert (wrong.grade, right.grade) == ("blunder", "best")


def test_grades_and_accuracy_fall_with_the_chance_given_up():
    verdicts = [Verdict(0, 1, 0.5, 0.5 - loss, False) for loss in (0, 0.01, 0.04, 0.1, 0.3)]
    assert [v.grade for v in verdicts] == ["best", "fine", "inaccuracy", "mistake", "blunder"]
    figures = [accuracy([merit(verdict)]) for verdict in verdicts]
    assert figures == sorted(figures, reverse=True)
    assert (figures[0], accuracy([])) == (100, None)


def test_luck_follows_the_cards():
    strong, weak = "AH KH QH AS AD AC", "6C 6D 7S 8C 8D 9S"
    assert winning_chance(Game.deal(deck_of(strong, weak, "7H"))) > 0.75
    assert winning_chance(Game.deal(deck_of(weak, strong, "7H"))) < 0.25
    for talon, sign in (("AH 6S", 1), ("6S AH", -1)):
        game = play(
            Game.deal(deck_of("7C 9D TS JD QS 8H", "8C 9S TD JS QD 9H", "7H", talon), 0), "7C 8C"
        )
        assert sign * luck_of_draw(game) > 0.05
        assert game.legal[-1] == DONE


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


def test_the_deal_has_its_luck_even_if_no_move_is_made():
    dealt = perform({"do": "start", "mode": "game", "level": "medium", "seed": "s16"})
    resigned = perform({"do": "resign", "record": dealt["record"]})["record"]
    assert resigned["games"] == [{"moves": "", "resigned": True}]
    digest = reviewed(resigned, 1)[0]["digest"]
    assert (round(100 * digest["dealLuck"]), digest["accuracy"]) == (pytest.approx(24, abs=6), None)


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
        offers = ("legal", "leads", "plays", "why", "buttons")
        assert all(
            not value if key in offers else screen[key] == value for key, value in frame.items()
        )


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
