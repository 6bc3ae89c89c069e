import pytest
from hypothesis import given, settings

from durak.engine.errors import InputError
from durak.engine.game import Game
from durak.engine.rules import Rules
from durak.engine.view import view_of
from durak.formats.views.protocol import parse_view, view_to_json
from tests.mutation import mutations, read_or_refused
from tests.playing import (
    play,
    shuffled_game,
)

_GAME = shuffled_game(1, Rules(seats=3))
FOR_THREE = view_to_json(view_of(_GAME, _GAME.mover))


def test_a_bout_after_a_take_is_not_the_first():
    game = play(Game.deal(range(36), 0, Rules(first_bout_five=True)), "6D take done")
    assert parse_view(view_to_json(view_of(game, 0))) == view_of(game, 0)


def test_the_defenders_partner_has_no_turn():
    game = play(Game.deal(range(36), 0, Rules(seats=4, teams=True)), "6D take")
    view = {key: value for key, value in view_to_json(view_of(game, 3)).items() if key != "legal"}
    with pytest.raises(InputError, match="not this seat's turn"):
        parse_view(view)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"counts": [6, 6]}, "one item for each of 3 seats"),
        ({"counts": [6, 6, 7]}, "add up to 37"),
        ({"counts": [5, 6, 7]}, "not the size of the hand"),
        ({"defender": 2}, "does not attack"),
        ({"attacker": 1, "defender": 2}, "not this seat's turn"),
        ({"history": [[3, "7C"]]}, "history, move 1"),
        ({"format": 3}, "format 3 is unknown"),
    ],
)
def test_an_impossible_view_of_a_bigger_table_names_the_cause(change, cause):
    with pytest.raises(InputError, match=cause):
        parse_view({**FOR_THREE, **change})


@settings(max_examples=300)
@given(
    mutations(view_to_json(view_of(shuffled_game(1), shuffled_game(1).mover)))
    | mutations(FOR_THREE)
)
def test_a_damaged_view_is_read_or_refused(view):
    assert read_or_refused(parse_view, view)
