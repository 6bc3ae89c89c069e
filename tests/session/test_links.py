"""A link's parameters are checked in Python alone, and a bad one is named."""

import pytest

from durak.session.dispatch import perform

DAILY = {"mode": "daily", "date": "2026-12-25"}


@pytest.mark.parametrize(
    ("link", "about"),
    [
        ({"seed": "daily/2026-12-25"}, {"key": "error.daily_seed"}),
        ({**DAILY, "seed": "daily/tomorrow"}, {"key": "error.daily_seed"}),
        ({"seed": "a b"}, {"key": "error.field", "field": "seed"}),
        ({**DAILY, "date": "2026-02-30"}, {"key": "error.field", "field": "date"}),
        ({**DAILY, "mode": "poker"}, {"key": "error.field", "field": "mode"}),
        ({**DAILY, "mode": "game", "number": "two"}, {"key": "error.field", "field": "number"}),
        ({**DAILY, "mode": "game", "first": 2}, {"key": "error.field", "field": "first"}),
        ({**DAILY, "level": "fox"}, {"key": "error.daily_level"}),
        ({**DAILY, "seats": 4}, {"key": "error.daily_table"}),
        ({**DAILY, "pack": 52}, {"key": "error.daily_table"}),
        ({"level": "<b>"}, {"key": "error.level"}),
        ({"seats": 3, "levels": "fox,owl"}, {"key": "error.level"}),
        ({"seats": 3, "levels": "fox"}, {"key": "error.levels", "count": 2}),
        ({"seats": 7}, {"key": "error.seats"}),
        ({"seats": "many"}, {"key": "error.seats"}),
        ({"pack": 40}, {"key": "error.pack"}),
        ({"seats": 5, "pack": 24}, {"key": "error.small_pack", "seats": 5, "pack": 24}),
        ({"seats": 3, "rules": "teams"}, {"key": "error.teams"}),
        ({"mode": "match", "seats": 3}, {"key": "error.big_match"}),
        ({"rules": "jokers"}, {"key": "error.field", "field": "rules"}),
    ],
)
def test_a_bad_link_is_refused_with_its_cause(link, about):
    assert perform({"do": "start", "seed": "a", **link})["error"].items() >= about.items()


def test_an_unknown_opponent_is_answered_with_those_that_a_link_may_name():
    names = perform({"do": "start", "level": "owl"})["error"]["text"].split(", ")
    dealt = [perform({"do": "start", "seed": "a", "level": name})["record"] for name in names]
    assert [record["level"] for record in dealt] == names
    assert {"mouse", "easy", "hard"} < set(names)


def test_a_daily_is_always_classic_and_has_its_own_seed():
    record = perform({"do": "start", **DAILY, "rules": "transfer", "seed": "a"})["record"]
    assert ("rules" in record, record["seed"]) == (False, "daily/2026-12-25")
