import json
import random

import pytest
from hypothesis import given, settings

from durak.engine.errors import InputError
from durak.engine.rules import Rules
from durak.formats.jsontext import read_object
from durak.formats.records import record_of, replay, state_of
from durak.match.match import Match, Setup
from tests.mutation import mutations, read_or_refused
from tests.playing import (
    any_table,
    finished_match,
    greedily,
)

RECORD = record_of(finished_match("abc"))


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


def test_format_1_ignores_the_keys_of_bigger_tables():
    assert record_of(replay({**RECORD, "rules": {"seats": 4, "pack": "x"}})) == RECORD


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_a_record_reads_the_same_however_it_was_saved(encoding):
    games = [{"moves": game["moves"].replace("T", "10").swapcase()} for game in RECORD["games"]]
    untidy = {**RECORD, "level": "EASY", "games": games, "unknown": 1}
    text = json.dumps(untidy, indent=2).replace("\n", "\r\n")
    assert record_of(replay(read_object(text.encode(encoding)))) == RECORD


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 4}, "format 4 is unknown"),
        ({"format": 3}, "format 3 is only for"),
        ({"format": 2, "rules": {"no_swap": True}}, "the rule 'no_swap' is unknown"),
        ({"format": 2, "rules": {"seats": 3}}, "a match is for two seats"),
        ({"seed": "daily/2026-02-30"}, '"seed" must be'),
        ({"games": [RECORD["games"][0], {"moves": "done"}]}, "game 2, move 1: done is illegal"),
        ({"games": [{"moves": "1X"}]}, "game 1, move 1: '1X' is not a move"),
        ({"games": [{"deck": "6C 6C"}]}, "game 1: .* twice"),
        ({"games": [{}, {}]}, "game 2: the game before it is not finished"),
        ({"games": [*RECORD["games"], {}]}, "the match is already over"),
        ({"rules": {"transfer": "yes"}}, "rules.transfer"),
        ({"opponent": "anna\ud800"}, '"opponent" must be text without a lone surrogate'),
        ({"format": 10**5000}, "too large to show"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_record_names_the_place_and_the_cause(change, message):
    with pytest.raises(InputError, match=message):
        replay({**RECORD, **change})


@settings(max_examples=400)
@given(mutations(RECORD))
def test_a_damaged_record_is_read_or_refused(record):
    assert read_or_refused(lambda data: state_of(replay(data)), record)
