import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from durak.engine.cards import MOVE_NAMES, listed, parse_move
from durak.engine.deal import seeded_deck
from durak.engine.errors import IllegalMoveError
from durak.engine.game import Game
from durak.formats.protocol import parse_view, view_to_json
from durak.engine.rules import Rules
from durak.engine.view import view_of
from tests.playing import ALL_RULES, positions, redealt

seeds, rules = st.integers(0, 10**9), st.sampled_from(ALL_RULES)


@given(seeds, rules)
def test_cards_are_conserved_and_bouts_keep_their_limit(seed, rules):
    for game in positions(seed, rules, carelessness=1):
        held = listed(game.hands[0]) + listed(game.hands[1]) + listed(game.discards)
        assert sorted(held + game.talon + game.attacks + game.defences) == list(range(36))
        assert len(game.defences) <= len(game.attacks) <= game.limit <= 6


@pytest.mark.parametrize("rules", ALL_RULES)
def test_games_end_under_every_house_rule(rules):
    for seed in range(150):
        moves = zip(range(5000), positions(seed, rules, carelessness=seed % 3 / 2), strict=False)
        *_, (_, game) = moves
        assert game.over


@given(seeds, rules)
def test_redealing_the_hidden_cards_changes_no_view(seed, rules):
    luck = random.Random(seed)
    for game in positions(seed, rules):
        for seat in (0, 1):
            assert view_of(redealt(game, seat, luck), seat) == view_of(game, seat)


@given(seeds, rules)
def test_a_view_survives_the_protocol(seed, rules):
    for game in positions(seed, rules):
        view = view_of(game, game.mover)
        assert parse_view(json.loads(json.dumps(view_to_json(view)))) == view


def test_every_move_outside_legal_is_refused():
    for game in positions(1, Rules(transfer=True)):
        for move in MOVE_NAMES.keys() - game.legal:
            with pytest.raises(IllegalMoveError):
                game.play(move)


def test_notation_round_trips():
    assert all(parse_move(name) == move for move, name in MOVE_NAMES.items())


def leaves(game, depth):
    return sum(leaves(game.after(m), depth - 1) for m in game.legal) if depth else 1


@pytest.mark.parametrize(
    ("seed", "counts", "with_transfer"),
    [("a", [7, 45, 551, 3754], 55588), ("b", [6, 23, 317, 2345], 21293)],
)
def test_move_tree_counts(seed, counts, with_transfer):
    deck = seeded_deck(seed, 1)
    assert [leaves(Game.deal(deck), depth) for depth in (1, 3, 5, 7)] == counts
    assert leaves(Game.deal(deck, rules=Rules(transfer=True)), 9) == with_transfer
