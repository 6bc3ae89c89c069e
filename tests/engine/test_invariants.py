import json
import random
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from durak.engine.cards import listed
from durak.engine.deal import seeded_deck
from durak.engine.errors import IllegalMoveError
from durak.engine.events import play_with_events
from durak.engine.game import Game
from durak.engine.retrace import replayed
from durak.engine.rules import Rules
from durak.engine.view import determinize, view_of
from durak.formats.views.protocol import parse_view, view_to_json
from tests.playing import (
    ALL_RULES,
    any_table,
    positions,
    redealt,
    shuffled_game,
)

seeds = st.integers(0, 10**9)
rules = seeds.map(lambda seed: any_table(random.Random(seed))) | st.sampled_from(ALL_RULES)


@given(seeds, rules)
def test_cards_are_conserved_and_bouts_keep_their_limit(seed, rules):
    for game in positions(seed, rules, carelessness=1):
        held = sum(map(listed, game.hands), listed(game.discards))
        assert sorted(held + game.talon + game.attacks + game.defences) == [*range(rules.pack)]
        assert len(game.defences) <= len(game.attacks) <= game.limit <= 6


@pytest.mark.parametrize("rules", ALL_RULES)
def test_games_end_under_every_house_rule(rules):
    for seed in range(150):
        moves = zip(range(5000), positions(seed, rules, carelessness=seed % 3 / 2), strict=False)
        *_, (_, game) = moves
        assert game.over


@given(seeds, rules)
def test_redealing_the_hidden_cards_changes_no_view(seed, rules):
    rng = random.Random(seed)
    for game in positions(seed, rules):
        seat = rng.randrange(rules.seats)
        assert view_of(redealt(game, seat, rng), seat) == view_of(game, seat)


@given(seeds, rules)
def test_a_view_survives_the_protocol(seed, rules):
    for game in positions(seed, rules):
        view = view_of(game, game.mover)
        for version in (None, 2):
            assert parse_view(json.loads(json.dumps(view_to_json(view, version)))) == view


@settings(max_examples=25)
@given(seeds, rules)
def test_a_view_leads_back_to_a_game_that_shows_it(seed, rules):
    for game in positions(seed, rules):
        view = view_of(game, game.mover)
        assert view_of(determinize(view), 0) == view._replace(history=())
        if len(view.history) % 7 == 0 or game.leading:
            assert view_of(replayed(view), 0) == view


def test_a_history_that_does_not_lead_to_the_view_gives_no_game():
    *_, view = (view_of(game, 0) for game in islice(positions(1), 20))
    for history in ((), view.history[1:], view.history[:-1], view.history[::-1]):
        assert replayed(view._replace(history=history)) is None


@given(seeds, rules)
def test_events_account_for_every_card_and_hide_what_others_draw(seed, rules):
    game, rng = shuffled_game(seed, rules), random.Random(seed)
    hands, playing = [set(listed(hand)) for hand in game.hands], set(range(rules.seats))
    while not game.over:
        for event in play_with_events(game, rng.choice(game.legal)):
            kind, seat, cards, size = event
            if kind in ("lead", "throw_in", "beat", "transfer"):
                hands[seat].remove(*cards)
            elif kind in ("pick_up", "draw", "swap"):
                hands[seat] = hands[seat] - ({game.trump} if kind == "swap" else set()) | {*cards}
            playing -= {seat} if kind == "out" else set()
            seen = event.seen_by((seat + 1) % rules.seats, rules.seats)
            assert seen == (kind, rules.seats - 1, () if kind == "draw" else cards, len(cards))
            assert size == len(cards)
        assert hands == [set(listed(hand)) for hand in game.hands]
        assert playing == set(game.seating.playing)


@pytest.mark.parametrize("rules", [Rules(transfer=True), Rules(seats=4, pack=52, several=True)])
def test_every_move_outside_legal_is_refused(rules):
    for game in islice(positions(1, rules), 100):
        for move in rules.notation.moves.keys() - game.legal:
            with pytest.raises(IllegalMoveError):
                game.play(move)


@pytest.mark.parametrize("pack", [24, 36, 52])
def test_notation_round_trips(pack):
    notation = Rules(pack=pack).notation
    assert len(notation.moves) == 3 * pack + 3
    assert all(notation.move(name) == move for move, name in notation.moves.items())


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
