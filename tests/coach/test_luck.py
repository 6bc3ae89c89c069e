import pytest

from durak.coach.luck import luck_of_draw, winning_chance
from durak.engine.cards import DONE
from durak.engine.game import Game
from durak.session.dispatch import perform
from tests.playing import (
    deck_of,
    play,
    reviewed,
)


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


def test_the_deal_has_its_luck_even_if_no_move_is_made():
    dealt = perform({"do": "start", "mode": "game", "level": "medium", "seed": "s16"})
    resigned = perform({"do": "resign", "record": dealt["record"]})["record"]
    assert resigned["games"] == [{"moves": "", "resigned": True}]
    digest = reviewed(resigned, 1)[0]["digest"]
    assert (round(100 * digest["dealLuck"]), digest["accuracy"]) == (pytest.approx(24, abs=6), None)
