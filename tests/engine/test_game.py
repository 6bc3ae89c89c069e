from hashlib import sha256

import pytest

from durak.engine.cards import listed
from durak.engine.deal import seeded_deck
from durak.engine.errors import IllegalMoveError
from durak.engine.game import Game
from durak.engine.rules import Rules
from tests.playing import CARD_NAMES, deck_of, ending, names, parse_move, play, winner_of

MINE, THEIRS = "7C 7D 7S 9D KS 8H", "8C 9C TD AS JH QH"
TRANSFER = Rules(transfer=True)


def dealt(first=0, talon="", mine=MINE, **rules):
    return Game.deal(deck_of(mine, THEIRS, "AH", talon), first, Rules(**rules))


def legal(game):
    return set(names(game.legal))


def hand(game, seat):
    return set(names(listed(game.hands[seat])))


def test_a_seeded_deck_is_sorted_by_digest():
    expected = sorted(CARD_NAMES, key=lambda card: sha256(f"abc:2:{card}".encode()).hexdigest())
    assert names(seeded_deck("abc", 2)) == expected


@pytest.mark.parametrize(
    ("mine", "theirs", "first"),
    [(MINE, THEIRS, 0), (THEIRS, MINE, 1), ("6C 7C 8C 9C TC JC", "6D 7D 8D 9D TD JD", 0)],
)
def test_the_lowest_trump_attacks_first_or_else_the_player(mine, theirs, first):
    assert Game.deal(deck_of(mine, theirs, "AH")).attacker == first


def test_a_card_is_beaten_by_a_higher_one_of_its_suit_or_a_trump():
    assert legal(play(dealt(), "7C")) == {"8C", "9C", "JH", "QH", "take"}
    assert legal(play(dealt(1), "JH")) == {"take"}


def test_throw_ins_match_an_attack_or_a_defence():
    assert legal(play(dealt(), "7C 9C")) == {"7D", "7S", "9D", "done"}


def test_a_beaten_bout_is_discarded_and_the_attacker_draws_first():
    game = play(dealt(talon="6C 6D 6S TC"), "7C 9C 7D TD done")
    assert hand(game, 0) >= {"6C", "6D"}
    assert hand(game, 1) >= {"6S", "TC"}
    assert (game.attacker, game.discards.bit_count()) == (1, 4)


def test_a_defender_who_takes_picks_up_the_throw_ins_and_is_attacked_again():
    game = play(dealt(), "7C take 7D 7S done")
    assert hand(game, 1) == {*THEIRS.split(), "7C", "7D", "7S"}
    assert game.attacker == 0


def test_the_limit_is_the_defenders_hand_even_after_take():
    assert legal(play(ending("7C 7D 7S", "6C 6D", "H"), "7C take 7D")) == {"done"}


@pytest.mark.parametrize(("five", "left"), [(False, {"8S", "done"}), (True, {"done"})])
def test_the_first_bout_may_be_held_to_five(five, left):
    game = dealt(mine="7C 7D 7S 7H 8D 8S", first_bout_five=five)
    assert legal(play(game, "7C 8C 7D take 7S 7H 8D")) == left


def test_a_swap_keeps_the_turn_and_the_six_is_drawn_last():
    game = play(dealt(mine="7C 7D 7S 9D KS 6H"), "swap")
    assert "AH" in hand(game, 0)
    assert (game.mover, CARD_NAMES[game.talon[-1]]) == (0, "6H")


def test_no_swap_without_the_rule_or_once_the_turned_card_is_drawn():
    assert "swap" not in legal(dealt(mine="7C 7D 7S 9D KS 6H", swap=False))
    game = play(ending("7C 6H", "8C 9D", "H", talon="AH"), "7C 8C done 9D")
    assert legal(game) == {"6H", "AH", "take"}  # and trumps still apply


@pytest.mark.parametrize(("draws", "winner"), [(True, None), (False, 0)])
def test_the_last_card_beaten_by_the_last_card(draws, winner):
    game = play(ending("7C", "8C", "H", rules=Rules(draws=draws)), "7C")
    assert not game.over
    play(game, "8C done")
    assert (game.over, winner_of(game), game.legal) == (True, winner, ())


def test_a_trump_of_the_attacks_rank_may_beat_or_transfer():
    assert {"8H", ">8H"} <= legal(play(dealt(1, transfer=True), "8C"))


def test_a_transfer_swaps_the_roles_and_attacks_are_beaten_oldest_first():
    game = play(ending("7C 9C 9D", "7D AS KS", "H", rules=TRANSFER), "7C >7D")
    assert (game.attacker, game.limit, legal(game)) == (1, 2, {"9C", "take"})
    assert legal(play(game, "9C")) == {"9D", "take"}


def test_no_transfer_to_a_short_hand_or_after_beating():
    assert ">7D" not in legal(play(ending("7C 9C", "7D AS", "H", rules=TRANSFER), "7C"))
    game = ending("7C 7S 6D 6S 9S", "8C 7D AS", "H", rules=TRANSFER)
    assert ">7D" not in legal(play(game, "7C 8C 7S"))


def test_transfers_that_go_round_in_a_circle_are_a_draw():
    game = ending("7C 8D AS KS", "7D 8C QS JS", "H", rules=Rules(transfer=True, draws=False))
    play(game, "7C take done 8D >8C take done 7C take done 7D >7C take done 8C take")
    assert not game.over
    play(game, "done")
    assert (game.over, winner_of(game)) == (True, None)


@pytest.mark.parametrize(
    ("moves", "move", "code"),
    [
        ("", "AS", "not_held"),
        ("", "take", "no_take"),
        ("", "done", "no_done"),
        ("", "swap", "no_swap"),
        ("7C", "TD", "wrong_suit"),
        ("7C", ">8C", "no_transfer"),
        ("8H", "AS", "needs_trump"),
        ("7C 9C", "KS", "no_rank"),
        ("7C 9C done AS", "KS", "too_low"),
    ],
)
def test_an_illegal_move_names_its_cause_and_changes_nothing(moves, move, code):
    game = play(dealt(), moves)
    before = list(game.history), list(game.hands)
    with pytest.raises(IllegalMoveError) as refusal:
        game.play(parse_move(move))
    assert refusal.value.code == code
    assert (game.history, game.hands) == before
