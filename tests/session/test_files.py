"""The commands that read a backup or a record."""

import base64
import json
from pathlib import Path

import pytest
from hypothesis import given, settings

from durak.session.dispatch import perform
from tests.mutation import mutations

BACKUP = json.loads((Path(__file__).parents[1] / "fixtures/backup-1.json").read_text())


def read(kind, data):
    return perform({"do": f"read_{kind}", "file": base64.b64encode(json.dumps(data).encode())})


def test_a_backup_of_format_1_opens_whole():
    saves = read("backup", BACKUP)["saves"]
    kept = [{key: value for key, value in save.items() if key != "summary"} for save in saves]
    assert kept == BACKUP["saves"]


@pytest.mark.parametrize(
    ("change", "key"),
    [
        ({"format": 2}, "format"),
        ({"id": "daily/2030-01-01"}, "field"),
        ({"record": None}, "missing"),
        ({"pending": "5X"}, "field"),
        ({"refusal": "x" * 101}, "field"),
        ({"challenge": "x" * 4097}, "field"),
        ({"challenge": {"score": 540}}, "field"),
    ],
)
def test_a_bad_save_is_named(change, key):
    error = read(
        "backup", {**BACKUP, "saves": [BACKUP["saves"][0], {**BACKUP["saves"][0], **change}]}
    )
    assert (error["error"]["key"], error["error"]["save"]) == (f"error.{key}", 2)


@pytest.mark.parametrize("pending", [">9C", "resign"])
def test_a_backup_keeps_every_key_a_refusal_a_challenge_and_a_noted_move(pending):
    challenge = "?challenge=2026-12-25&level=easy&from=%D0%90nn&games=l-l-l&score=0"
    added = {"refusal": "closed", "challenge": challenge, "pending": pending}
    keys = {"others": ["a" * 32], "retired": ["b" * 32, "c" * 32]}
    profile = {"secret": None, "name": "", "named": 1_800_000_000_000, **keys}
    found = read("backup", {**BACKUP, "profile": profile, "saves": [BACKUP["saves"][0] | added]})
    assert found["profile"] == profile
    assert found["saves"][0].items() >= added.items()
    old = {"secret": "d" * 32, "name": "Ann"}
    defaults = {"named": 0, "others": [], "retired": []}
    assert read("backup", {**BACKUP, "profile": old})["profile"] == old | defaults


def read_with_ends(ended):
    """A save with one game that is over and one that is not."""
    record = {"format": 1, "seed": "abc", "games": [{"resigned": True}, {}]}
    save = {"format": 1, "id": "a", "started": 5, "updated": 9, "record": record, "ended": ended}
    return read("backup", {**BACKUP, "saves": [save]})


@pytest.mark.parametrize("ended", [None, [], [0], [1_800_000_000_000, 1_800_000_060_000], [7, 6]])
def test_a_backup_keeps_when_each_game_ended(ended):
    assert read_with_ends(ended)["saves"][0].get("ended") == (ended or None)


@pytest.mark.parametrize(
    "ended", [0, "7", {}, [6, 7, 8], [None], [True], [1.5], ["7"], [[7]], [6, -1], [10**16]]
)
def test_bad_ends_are_named(ended):
    error = read_with_ends(ended)["error"]
    assert (error["key"], error["field"], error["save"]) == ("error.field", "ended", 1)


@pytest.mark.parametrize(
    "change", [{"secret": "abc"}, {"others": "a" * 32}, {"retired": [None]}, {"named": -1}]
)
def test_a_bad_profile_is_named(change):
    error = read("backup", {**BACKUP, "profile": {"secret": None, "name": "", **change}})["error"]
    assert error["field"].removeprefix("profile.") in change


@settings(max_examples=200)
@given(mutations(BACKUP))
def test_a_damaged_backup_is_read_or_refused(backup):
    assert read("backup", backup).keys() & {"saves", "error"}


def test_a_backup_and_a_record_are_told_apart():
    assert read("backup", BACKUP["saves"][0]["record"])["error"]["key"] == "error.is_record"
    assert read("backup", {"format": 1})["error"]["key"] == "error.not_backup"
    for saves in (BACKUP["saves"], BACKUP["saves"] * 200):
        assert read("record", {**BACKUP, "saves": saves})["error"]["key"] == "error.is_backup"
    assert "summary" in read("record", {**BACKUP["saves"][0]["record"], "saves": []})


@pytest.mark.parametrize("number", ["NaN", "Infinity", "-Infinity", "1e999"])
@pytest.mark.parametrize("kind", ["backup", "record"])
def test_a_number_that_the_page_cannot_read_is_named(kind, number):
    data = BACKUP if kind == "backup" else BACKUP["saves"][0]["record"]
    text = json.dumps({**data, "settings": {"volume": 0.125}})
    good, bad = (
        perform(
            {"do": f"read_{kind}", "file": base64.b64encode(text.replace("0.125", value).encode())}
        )
        for value in ("1e9", number)
    )
    assert "error" not in good
    assert (bad["error"]["key"], bad["error"]["text"]) == ("error.not_finite", repr(number))


def test_a_rule_in_the_spelling_of_links_is_ignored_with_a_warning():
    record = {"format": 1, "seed": "abc", "games": [{"moves": "8C TC"}]}
    classic, misspelt = (
        read("record", record),
        read("record", record | {"rules": {"no_swap": True}}),
    )
    assert misspelt == {**classic, "warning": {"key": "warning.rule_ignored", "rule": "no_swap"}}
    assert "warning" not in classic | read("record", record | {"rules": {"draws": False}})
