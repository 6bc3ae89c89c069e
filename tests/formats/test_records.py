import json
import random
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from durak.engine.errors import InputError
from durak.engine.game import Game
from durak.engine.rules import Rules
from durak.engine.view import view_of
from durak.formats.jsontext import MAX_BYTES, read_object
from durak.formats.protocol import parse_view, view_to_json
from durak.formats.records import record_of, replay, state_of
from durak.match.match import Match, Setup
from durak.match.scoring import points
from tests.mutation import mutations
from tests.playing import (
    any_table,
    ending,
    finished_match,
    greedily,
    play,
    shuffled_game,
    winner_of,
)

RECORD = record_of(finished_match("abc"))
_GAME = shuffled_game(1, Rules(seats=3))
FOR_THREE = view_to_json(view_of(_GAME, _GAME.mover))


def test_a_record_round_trips():
    match = finished_match("xyz", rules=Rules(transfer=True, swap=False))
    again = replay(json.loads(json.dumps(record_of(match))))
    assert [game.history for game in again.games] == [game.history for game in match.games]
    assert again.setup == match.setup


@pytest.mark.parametrize("seed", range(20))
def test_a_record_of_any_table_round_trips_in_the_oldest_format_that_holds_it(seed):
    rules = any_table(random.Random(seed))._replace(**Rules()._asdict() if seed < 3 else {})
    match = Match(Setup("game", seed="abc", rules=rules))
    game = match.deal()
    while not game.over:
        game.play(greedily(game))
    record = json.loads(json.dumps(record_of(match)))
    assert record["format"] == 1 + (rules[4:] != Rules()[4:])
    state = state_of(replay({**record, "format": 2}))
    assert (state["duraks"], len(state["counts"])) == ([*game.outcome.duraks], rules.seats)
    assert rules.seats == 2 or not any(map(match.score, range(rules.seats)))


def test_a_bout_after_a_take_is_not_the_first():
    game = play(Game.deal(range(36), 0, Rules(first_bout_five=True)), "6D take done")
    assert parse_view(view_to_json(view_of(game, 0))) == view_of(game, 0)


def test_the_defenders_partner_has_no_turn():
    game = play(Game.deal(range(36), 0, Rules(seats=4, teams=True)), "6D take")
    view = {key: value for key, value in view_to_json(view_of(game, 3)).items() if key != "legal"}
    with pytest.raises(InputError, match="not this seat's turn"):
        parse_view(view)


def test_format_1_ignores_the_keys_of_bigger_tables():
    assert record_of(replay({**RECORD, "rules": {"seats": 4, "pack": "x"}})) == RECORD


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


def test_the_score_counts_games_cards_and_the_match():
    match = next(m for m in map(finished_match, "abcdef") if m.wins[0] == 3)
    left = [game.hands[1].bit_count() for game in match.games if winner_of(game) == 0]
    assert match.score() == 300 + 200 + sum(10 * min(10, count) for count in left)


def test_cards_just_picked_up_count_but_no_more_than_ten():
    assert points(play(ending("AC", "6D 7D", "H"), "AC take done"), 0) == 130
    many = "6D 7D 8D 9D TD JD QD KD AD 6S 7S"
    assert points(play(ending("AC", many, "H"), "AC take done"), 0) == 200


def test_the_winner_leads_the_next_game_and_resigning_loses():
    match = replay({"format": 1, "seed": "a", "games": [{"resigned": True}, {"moves": ""}]})
    assert (match.wins, match.games[1].attacker) == ([0, 1], 1)


def test_after_a_draw_the_match_goes_on_from_the_lowest_trump():
    matches = (finished_match(f"s{number}") for number in range(200))
    match = next(m for m in matches if winner_of(m.games[1]) is None and len(m.games) > 2)
    alone = replay({"format": 1, "seed": match.setup.seed, "number": 3, "games": [{}]})
    assert match.deals[2].first == alone.deals[0].first
    assert sum(match.wins) < len(match.games)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_a_record_reads_the_same_however_it_was_saved(encoding):
    games = [{"moves": game["moves"].replace("T", "10").swapcase()} for game in RECORD["games"]]
    untidy = {**RECORD, "level": "EASY", "games": games, "unknown": 1}
    text = json.dumps(untidy, indent=2).replace("\n", "\r\n")
    assert record_of(replay(read_object(text.encode(encoding)))) == RECORD


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 3}, "format 3 is unknown"),
        ({"format": 2, "rules": {"no_swap": True}}, "the rule 'no_swap' is unknown"),
        ({"format": 2, "rules": {"seats": 3}}, "a match is for two seats"),
        ({"seed": "daily/2026-02-30"}, '"seed" must be'),
        ({"games": [RECORD["games"][0], {"moves": "done"}]}, "game 2, move 1: done is illegal"),
        ({"games": [{"moves": "1X"}]}, "game 1, move 1: '1X' is not a move"),
        ({"games": [{"deck": "6C 6C"}]}, "game 1: .* twice"),
        ({"games": [{}, {}]}, "game 2: the game before it is not finished"),
        ({"games": [*RECORD["games"], {}]}, "the match is already over"),
        ({"rules": {"transfer": "yes"}}, "rules.transfer"),
    ],
)
def test_a_bad_record_names_the_place_and_the_cause(change, message):
    with pytest.raises(InputError, match=message):
        replay({**RECORD, **change})


@pytest.mark.parametrize(
    ("text", "code"),
    [("[" * 100_000, "too_deep"), (" " * (MAX_BYTES + 1), "too_big"), ("[]", "not_json")],
    ids=["deep", "big", "list"],
)
def test_limits(text, code):
    with pytest.raises(InputError) as refusal:
        read_object(text)
    assert refusal.value.code == code


def outcome(read, data):
    try:
        return read(data)
    except InputError as error:
        return str(error)


@settings(max_examples=400)
@given(mutations(RECORD))
def test_a_damaged_record_is_read_or_refused(record):
    assert outcome(lambda data: state_of(replay(data)), record)


@settings(max_examples=300)
@given(
    mutations(view_to_json(view_of(shuffled_game(1), shuffled_game(1).mover)))
    | mutations(FOR_THREE)
)
def test_a_damaged_view_is_read_or_refused(view):
    assert outcome(parse_view, view)


@given(st.binary(max_size=60))
def test_any_bytes_are_read_or_refused(data):
    assert isinstance(outcome(read_object, data), str | dict)


@pytest.mark.parametrize("unit", ["x", '\\"', "\\\\", "["])
def test_one_long_string_takes_memory_in_proportion(unit):
    data = f'{{"a": [{"[]," * 40} 0], "b": "{unit * (5_000_000 // len(unit))}"}}'.encode()
    tracemalloc.start()
    try:
        assert len(read_object(data, len(data))["b"]) == 5_000_000 // len(unit)
        assert tracemalloc.get_traced_memory()[1] < 4 * len(data)
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("text", ["\\", '"', '\\"', '\\\\"]]', "[" * 40])
def test_what_a_string_holds_does_not_count_as_nesting(text):
    def nested(depth):
        return f'{{"a": {json.dumps(text)}, "c": [], "b": {"[" * depth}{"]" * depth}}}'

    assert read_object(nested(31))["a"] == text
    with pytest.raises(InputError, match="nested deeper"):
        read_object(nested(32))
