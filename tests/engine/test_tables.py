"""The rules of bigger tables, each in the smallest position that shows it."""

import pytest

from durak.engine.cards import listed
from durak.engine.deal import seeded_deck
from durak.engine.errors import IllegalMoveError, InputError
from durak.engine.events import play_with_events
from durak.engine.game import Game
from durak.engine.rules import Rules
from durak.match.match import next_first
from tests.playing import play, position

FOUR = "7C 7S AD", "8C 9D 9S KS", "7D KD", "8D 8S QS"


def table(*hands, talon="", attacker=0, **rules):
    return position(*hands, talon=talon, attacker=attacker, rules=Rules(seats=len(hands), **rules))


def legal(game):
    return " ".join(game.rules.notation.names(game.legal))


def movers(game, moves):
    return [seat for seat, _ in play(game, moves).history]


@pytest.mark.parametrize(("pack", "lowest"), [(24, "9"), (36, "6"), (52, "2")])
def test_the_packs_lowest_trump_is_the_one_that_swaps(pack, lowest):
    game = play(table(f"{lowest}H KC", "QC", talon="AH", pack=pack), "swap")
    assert legal(game) == "KC AH"


def test_with_no_talon_the_last_card_dealt_sets_trumps_and_stays_in_its_hand():
    deck = seeded_deck("a", 1)
    game = Game.deal(deck, rules=Rules(seats=6))
    assert (game.talon, game.trump) == ((), deck[-1] & 3)
    assert listed(game.shown & game.hands[5]) == (deck[-1],)
    assert game.hands[game.attacker] >> game.trump & 1


def test_each_opponent_is_asked_in_turn_and_again_after_a_card_is_beaten():
    assert movers(table(*FOUR), "7C 8C done 7D 9D done done done") == [0, 1, 0, 2, 1, 0, 2, 3]


def test_after_take_each_adds_all_that_they_wish_and_the_defender_is_passed_over():
    game = table(*FOUR)
    assert movers(game, "7C take 7S done 7D done done") == [0, 1, 0, 0, 2, 2, 3]
    assert (game.attacker, game.defender, game.hands[1].bit_count()) == (2, 3, 7)


@pytest.mark.parametrize("rule", ["teams", "neighbours"])
def test_partners_and_distant_seats_add_nothing(rule):
    game = table(*FOUR, **{rule: True})
    assert movers(game, "7C 8C done done") == [0, 1, 0, 2]
    assert not game.attacks


def test_a_transfer_goes_on_clockwise_and_needs_room_there():
    game = play(table("7C AD", "7D KS", "7S 8C 9C", transfer=True), "7C >7D")
    assert (game.attacker, game.defender, game.limit, legal(game)) == (1, 2, 3, "8C 9C take")


def test_the_defender_draws_last():
    game = table("7C 9D TD JD QD KD", "8C 9S TS JS QS KS", "7D 6C 9C TC JC QC", talon="AS AH")
    play(game, "7C 8C done 7D take done done")
    assert [listed(hand)[-1] >> 2 for hand in game.hands] == [8, 7, 8]


def test_a_defender_who_goes_out_leaves_the_attack_to_a_partner():
    hands = "7C AD", "8C", "KD KS", "QD QS"
    assert play(table(*hands, teams=True), "7C 8C done done").attacker == 3
    assert play(table(*hands), "7C 8C done done done").attacker == 2


def test_the_whole_of_the_last_side_is_the_durak_and_the_seat_before_it_leads_next():
    game = play(table("7C", "6D", "7D", "", teams=True), "7C take done done")
    assert not game.over
    play(game, "7D take done")
    assert (game.outcome, next_first(game)) == (((1, 3), "played_out"), 0)


@pytest.mark.parametrize(("draws", "duraks"), [(True, ()), (False, (2,))])
def test_when_all_go_out_together(draws, duraks):
    game = play(table("", "7C", "8C", attacker=1, draws=draws), "7C 8C done")
    assert game.outcome.duraks == duraks


def test_a_table_that_only_takes_stalls():
    game, bouts = table("6C 6D", "7C 7D", "8C 8D"), 0
    while not game.over:
        play(game, f"{legal(game).split()[0]} take done done")
        game, bouts = game.copy(), bouts + 1
    assert (bouts, game.outcome) == (30, ((), "stall"))


def test_a_lead_of_several_is_finished_before_anything_else_and_beaten_oldest_first():
    game = table("6H 7C 7D 7S", "8C 8D", talon="AH", several=True)
    assert legal(game) == "6H 7C 7D 7S +7C +7D +7S swap"
    assert legal(play(game, "+7D")) == "7C 7S"  # the defender holds two
    with pytest.raises(IllegalMoveError, match="must be finished"):
        play(game, "swap")
    assert [event.kind for event in play_with_events(game, game.legal[0])] == ["lead"]
    assert legal(game) == "8D take"


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"seats": 7}, "from 2 to 6"),
        ({"seats": 5, "pack": 24}, "too small for 5 seats"),
        ({"seats": 3, "teams": True}, "4 or 6 seats"),
        ({"pack": 32}, "24, 36 or 52"),
        ({"seats": True}, "a whole number"),
    ],
)
def test_an_impossible_table_is_refused(rules, cause):
    with pytest.raises(InputError, match=cause):
        Rules(**rules).checked()
