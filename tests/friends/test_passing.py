"""People say their own passes, and need not wait for their turn to."""

import pytest

from durak import Rules
from durak.server.friends import turns
from durak.server.friends.answers import answer_for
from durak.server.friends.dealer import do_duty
from tests.friends.model import table_with

HANDS = ["7C 8C 9C TC JC QC", "KC AC KD AD KS AS", "7D 8D 9D TD JD QD", "7S 8S 9S TS JS QS"]


def four():
    """Hearts are trumps, and their six is turned, so that nobody can swap."""
    return table_with(Rules(seats=4), HANDS, "6H")


def play(table, moves):
    for move in moves.split():
        turns.take_turn(table, f"player {table.game.mover}", table.ply, [move])


def ahead(table, seat, when="now", ply=None):
    turns.pass_ahead(table, f"player {seat}", table.ply if ply is None else ply, when)


def told(table, key, page=False):
    seats = range(len(table.people))
    return [answer_for(table, seat, version=1, heartbeat=1, page=page)[key] for seat in seats]


def moves_of(table):
    return [(seat, table.game.rules.notation.name(move)) for seat, move in table.game.history]


def test_a_person_with_nothing_to_add_is_asked_like_any_other():
    table = four()
    play(table, "7C KC")
    assert (table.game.rules.notation.names(table.game.legal), table.duty) == (["done"], "time_out")
    assert told(table, "adding") == ["asked", None, "asked", "asked"]
    screens = told(table, "screen", page=True)
    assert [one["state"] for one in screens] == ["your-turn"] + ["waiting"] * 3
    assert [screens[seat]["status"]["key"] for seat in (0, 2)] == [
        "status.say_pass",
        "status.throw_in_or_pass",
    ]


def test_passes_that_come_in_any_order_are_recorded_in_the_rules_order():
    table = four()
    play(table, "7C KC")
    ahead(table, 3)
    ahead(table, 2)
    assert (table.ply, told(table, "adding")) == (2, ["asked", None, "later", "later"])
    ahead(table, 0)
    assert moves_of(table)[2:] == [(0, "done"), (2, "done"), (3, "done")]
    assert [one.passing for one in table.people] == ["never"] * 4


@pytest.mark.parametrize("answer", ["KD", "AD", "take"])
def test_a_pass_stands_until_there_is_something_new_to_answer(answer):
    table = four()
    play(table, "7C KC")
    ahead(table, 3)
    play(table, f"done 7D {answer}")
    assert told(table, "adding")[3] == ("later" if answer == "KD" else "asked")


def test_a_pass_for_the_bout_lasts_to_its_end_unless_it_is_taken_back():
    table = four()
    play(table, "7C")
    for seat in (0, 2, 3):
        ahead(table, seat, "bout")
    ahead(table, 2, "never")
    play(table, "KC")
    assert table.duty == "pass"  # the card that beat is left on show for a moment
    do_duty(table)
    play(table, "7D take")
    do_duty(table)
    play(table, "done")
    assert (table.game.attacks, told(table, "adding")) == ((), [None] * 4)
    assert table.people[3].passing == "never"


def test_a_seat_to_which_the_attack_is_transferred_is_passing_no_more():
    table = table_with(Rules(seats=3, transfer=True), [HANDS[0], HANDS[2], HANDS[1]], "6H")
    play(table, "7C")
    ahead(table, 2, "bout")
    play(table, ">7D")
    assert told(table, "screen", page=True)[2]["status"]["key"] == "status.defend"


def test_a_late_pass_answers_no_later_question():
    table = four()
    play(table, "7C KC done 7D AD")
    ahead(table, 3, ply=2)
    assert told(table, "adding")[3] == "asked"
    play(table, "done done done KD")
    ahead(table, 3, "bout", ply=2)
    assert told(table, "adding")[3] == "later"


@pytest.mark.parametrize(("turned", "duty"), [("6H", "pass"), ("7H", "time_out")])
def test_a_full_bout_is_ended_for_the_attacker_unless_they_might_swap(turned, duty):
    table = table_with(Rules(), ["7C 7D 7S 8C 8D 8S", "9C 9D 9S TC TD TS"], turned)
    table.game.limit = 1
    play(table, "7C 9C")
    assert table.duty == duty
