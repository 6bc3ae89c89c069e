import pytest

from durak.bots.solver import margin
from durak.coach.puzzles import puzzle_of
from durak.engine.cards import listed
from durak.session.dispatch import perform
from tests.playing import names


def wins(game):
    if game.over:
        return margin(game) > 0
    return (all if game.mover else any)(wins(game.after(move)) for move in game.legal)


@pytest.mark.parametrize("day", range(1, 11))
def test_exactly_one_first_move_wins_by_plain_search(day):
    game = puzzle_of(f"2026-12-{day:02}").games[0]
    assert (game.mover, game.talon) == (0, ())
    assert sum(wins(game.after(move)) for move in game.legal) == 1


def test_the_archive_stays_as_it_was():
    hands = [names(listed(puzzle_of(f"2026-12-0{day}").games[0].hands[0])) for day in (1, 2)]
    assert hands == [["9D", "QC", "AD", "AS"], ["6H", "TC", "QD", "KD"]]


def test_a_puzzle_says_when_the_win_has_gone():
    first, told = perform({"do": "puzzle", "date": "2026-12-05"}), []
    assert first["screen"]["status"]["key"] == "puzzle.task"
    seated = {"kind": "puzzle", "start": first["start"]}
    for move in first["screen"]["legal"]:
        reply = perform({**seated, "do": "move", "move": move, "record": first["record"]})
        while reply["screen"]["state"] == "waiting":
            reply = perform({**seated, "do": "step", "record": reply["record"]})
        told.append(reply["screen"]["status"]["key"] == "puzzle.slipped")
    assert told.count(False) == 1


def test_a_solved_puzzle_leads_to_the_others_and_a_lost_one_to_another_try():
    reply = perform({"do": "puzzle", "date": "2026-12-05"})
    seated = {"kind": "puzzle", "start": reply["start"]}
    lost = perform({**seated, "do": "resign", "record": reply["record"]})
    while not reply["summary"]["over"]:
        reply = perform({"do": "play_as_hard", "record": reply["record"]})
    won = perform({**seated, "do": "show", "record": reply["record"]})
    assert [one["screen"]["ending"]["onward"] for one in (won, lost)] == ["puzzles", "retry"]
