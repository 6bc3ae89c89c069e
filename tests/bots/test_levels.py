import random
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from durak.bots import versions
from durak.bots.anna2.history import evidence_from, seems_greedy
from durak.bots.ladder import LADDER, LEVEL_RUNGS
from durak.bots.versions import LEVELS, choose
from durak.engine.errors import InputError
from durak.engine.game import Game
from durak.engine.view import view_of
from durak.formats.views.protocol import parse_view, view_to_json
from tests.playing import (
    ALL_RULES,
    MOVE_NAMES,
    any_table,
    deck_of,
    ending,
    play,
    positions,
    redealt,
    shuffled_game,
)


def move_of(level, game):
    return MOVE_NAMES[choose(level, view_of(game, game.mover))]


@settings(max_examples=24)
@given(st.integers(0, 10**9), st.sampled_from(LADDER))
def test_a_move_depends_on_neither_hidden_cards_nor_the_order_of_a_view(seed, level):
    rng = random.Random(seed)
    for game in islice(positions(seed, any_table(rng)), 0, 400, 5):
        other = view_to_json(view_of(redealt(game, game.mover, rng), game.mover))
        other = {**dict(reversed(other.items())), "hand": other["hand"][::-1], "extra": 1}
        assert choose(level, parse_view(other)) == choose(level, view_of(game, game.mover))


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_the_ace_of_trumps_is_played_when_beating_wins(level):
    assert move_of(level, play(ending("KH 6C", "AH", "H"), "KH")) == "AH"


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("hand", ["8C AH KH 9D JS QD", "9C QH AH 6D 7S TS", "TC AH KH QH 8D 8S"])
def test_high_trumps_are_kept_when_a_cheap_defence_will_do(level, hand):
    game = play(Game.deal(deck_of("7C 7D 9S TD KS AD", hand, "8H"), 0), "7C")
    assert move_of(level, game) in (hand[:2], "take")


@pytest.mark.parametrize("rules", ALL_RULES)
def test_computer_only_games_finish(rules):
    pairings = [("easy", "medium"), ("medium", "easy"), ("easy", "easy")] * 42 + [("hard", "easy")]
    for seed, seats in enumerate(pairings, 1000 * ALL_RULES.index(rules)):
        game = shuffled_game(seed, rules)
        while not game.over and len(game.history) < 3000:
            game.play(choose(seats[game.mover], view_of(game, game.mover)))
        assert game.over


@pytest.mark.parametrize("seed", range(12))
def test_any_mix_of_opponents_finishes_a_game_at_any_table(seed):
    rng = random.Random(seed)
    game = shuffled_game(seed, rules := any_table(rng))
    seats = rng.sample(LADDER, rules.seats)
    while not game.over and len(game.history) < 3000:
        game.play(choose(seats[game.mover], view_of(game, game.mover)))
    assert game.over


def test_a_level_is_its_rung_and_an_old_version_has_only_the_levels():
    views = [view_of(game, game.mover) for game in islice(positions(1), 40)]
    for level, rung in LEVEL_RUNGS.items():
        assert [choose(level, view) for view in views] == [choose(rung, view) for view in views]
    with pytest.raises(InputError, match="easy, medium, hard for anna-1"):
        choose("fox", views[0], "anna-1")


def test_an_opponent_counts_as_competent_until_its_moves_show_otherwise():
    def verdicts(carelessness):
        views = [view_of(game, 0) for game in positions(3, carelessness=carelessness)]
        return [seems_greedy(evidence_from(view), 1) for view in (views[8], views[-1])]

    assert (verdicts(0), verdicts(0.5)) == ([False, True], [False, False])


def test_each_date_has_one_version(monkeypatch):
    first = versions.VERSIONS["anna-1"]
    monkeypatch.setattr(
        versions, "VERSIONS", {"a": first, "b": first._replace(first_daily="2027-03-01")}
    )
    assert [versions.version_on(day) for day in ("2027-02-28", "2027-03-01")] == ["a", "b"]
