"""The one analysis: its figures, its budget, and that everything which shows it agrees."""

import json

import pytest

import durak
from durak.coach import analysis
from durak.coach.analysis import FULL_EFFORT, USUAL_EFFORT, analyse, next_effort
from durak.coach.english import sentence
from durak.coach.reasons import reason_for
from durak.engine.view import view_of
from durak.formats.records import record_of, replay
from durak.session.dispatch import perform
from tests.coach.checker import holds
from tests.playing import ending, names, parse_move, reviewed
from tests.servers import ROOT


def record_named(name):
    return json.loads((ROOT / f"tests/fixtures/coach/{name}.json").read_bytes())


def choice_in(name, number):
    """The view before the move of that number, from 1, and the move."""
    match = replay(record_named(name))
    return view_of(match.position(0, number - 1), 0), match.games[0].history[number - 1][1]


LATE, LATE_MOVE = choice_in("made-up-chance", 34)


def test_it_starts_from_the_network_and_firms_up_late_in_the_talon():
    first, usual, full = (analyse(LATE, effort) for effort in (0, USUAL_EFFORT, FULL_EFFORT))
    assert {figure.method for figure in first} == {"estimated"}
    assert {figure.method for figure in usual} == {"played_out"}
    assert first[0].margin > usual[0].margin > full[0].margin > 0
    assert [next_effort(LATE, effort) for effort in (0, USUAL_EFFORT, FULL_EFFORT)] == [1, 3, None]
    for ranking in (first, usual, full):
        assert sorted(figure.move for figure in ranking) == sorted(LATE.legal)
        assert [one.chance for one in ranking] == sorted(one.chance for one in ranking)[::-1]


def test_early_in_a_game_for_two_it_plays_on_only_beyond_a_reviews_effort():
    view, _ = choice_in("ace-lead", 19)
    usual, longer = analyse(view), analyse(view, USUAL_EFFORT + 1)
    assert usual == analyse(view, 0)
    assert next_effort(view, 0) == USUAL_EFFORT + 1
    assert longer[0].method == "played_out"
    assert longer[0].chance == pytest.approx(usual[0].chance, abs=usual[0].margin)
    # The network judges where these playouts stop, so its error stays in the margin.
    assert longer[0].margin > 0.8 * usual[0].margin


def test_the_answer_does_not_depend_on_what_was_asked_before():
    analyse(LATE, FULL_EFFORT)
    afterwards = analyse(LATE)
    analysis._analysis_of.cache_clear()
    assert analyse(LATE) == afterwards


def test_a_small_ending_is_proved_at_the_first_step_and_needs_no_more():
    view = view_of(ending("6C AH", "7C", "H"), 0)
    proved = [(figure.move, figure.chance, figure.margin) for figure in analyse(view, 1)]
    assert proved == [(parse_move("AH"), 1, 0), (parse_move("6C"), 0, 0)]
    assert next_effort(view, 1) is None


def test_a_review_a_hint_practice_and_the_board_show_the_same_unaltered_figures():
    record = record_named("made-up-chance")
    game, moves = {"record": record, "game": 1}, record["games"][0]["moves"].split()[:33]
    note = perform({"do": "review", **game, "ply": 33})["note"]["verdict"]
    tried = perform({"do": "attempt", **game, "ply": 33, "move": "AH"})["verdict"]
    line = perform({"do": "recorded_line", **game})["line"][:33]
    best, played = perform({"do": "rank", **game, "line": line, "effort": USUAL_EFFORT})["moves"]
    hint = perform({"do": "hint", "record": {**record, "games": [{"moves": moves}]}})
    assert note == tried
    assert hint["move"] == best["move"] == note["best"]
    assert (played["move"], played["grade"]) == (note["played"], note["grade"])
    assert [best["chance"], played["chance"]] == pytest.approx(
        [note["before"], note["after"]], abs=0.001
    )
    # Far longer playouts, with their endings solved, give 27% and 15%.
    assert [note["before"], note["after"]] == pytest.approx([0.27, 0.15], abs=0.1)


@pytest.mark.parametrize(
    ("name", "number", "words"),
    [
        ("ace-lead", 19, "AS gives up a trump"),
        ("known-aces", 65, "sure to have the AD to throw in"),
        ("known-aces", 67, "sure to have the QC to throw in"),
        ("known-queen", 27, "KD spends a high card"),
        ("last-card", 53, "plays your last card"),
        ("unseen-beaters", 70, "6C"),
    ],
)
def test_every_reason_holds_in_positions_that_invite_a_false_one(name, number, words):
    view, played = choice_in(name, number)
    reasons = {move: reason_for(view, move, analyse(view)) for move in view.legal}
    assert [reason for reason in reasons.values() if not holds(view, reason)] == []
    assert words in sentence(reasons[played].message(view.rules.notation))


def test_finding_the_better_move_explains_the_move_that_was_played():
    task = {"do": "attempt", "record": record_named("ace-lead"), "game": 1, "ply": 18}
    for answer in ({"reveal": True}, {"move": "QH"}, {"move": "6D"}):
        assert perform(task | answer)["reason"]["played"] == "AS"


def test_a_solved_ending_is_told_as_an_idea_and_not_as_a_list_of_moves():
    view = view_of(ending("6C 6D AH", "7C 8S 9S", "H"), 0)
    ranking = analyse(view)
    said = sentence(reason_for(view, ranking[0].move, ranking).message(view.rules.notation))
    assert said.startswith(f"{names([ranking[0].move])[0]} wins. ")
    assert "In an ending" in said


def test_a_puzzles_shared_replay_gets_the_same_review():
    reply = perform({"do": "puzzle", "number": 1})
    match = replay(reply["record"])
    game = match.games[0]
    while not game.over:
        game.play(analyse(view_of(game, game.mover))[0].move)
    shared = record_of(match)
    assert reviewed(shared, 1)[0]["digest"]["accuracy"] == 100
    del shared["start"]
    assert reviewed(shared, 1)[0]["digest"]["accuracy"] < 100  # with the set-up moves


def test_an_unproved_move_that_in_truth_wins_is_not_called_a_mistake():
    position = {"trump": "H", "hand": "6H KS JD 9D 8C JS TH 7C"}
    position["opponent"] = "JC QD AC 6S 7D QH 8S KC"
    usual, full = (
        {row["move"]: row for row in durak.analyse(position, effort)["moves"]}
        for effort in (USUAL_EFFORT, FULL_EFFORT)
    )
    assert (usual["JD"]["exact"], full["JD"]["chance"]) == (False, 1)
    assert (usual["JD"]["grade"], usual["JD"]["unsure"]) == ("fine", True)
    assert usual["JD"]["chance"] + usual["JD"]["margin"] >= 1


def test_every_move_is_said_to_lose_only_when_each_is_proved_to():
    position = {"trump": "H", "hand": "AS KS JD 8D QS TH TD QD"}
    rows = durak.analyse(position | {"opponent": "6D 6H JS 7S 8C QH JH 6C 8H 9D AD"})["moves"]
    assert {row["exact"] for row in rows} == {True, False}
    assert not [row for row in rows if "every move" in row["reason"]]
