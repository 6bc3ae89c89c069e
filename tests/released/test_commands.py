import json
import subprocess
import sys

import pytest

from tests.released.frozen import frozen, kept


def check(arguments, cases, key):
    """An error's wording may change, but not the place that it names."""
    lines = "\n".join(json.dumps(case[key]) for case in cases)
    command = [sys.executable, "-m", "durak", *arguments]
    output = subprocess.run(command, input=lines, capture_output=True, text=True).stdout
    assert len(cases) > 60
    for case, answer in zip(cases, map(json.loads, output.splitlines()), strict=True):
        old = case["answer"]
        if "error" not in old:
            assert kept(old, answer) == old, case
        elif old["error"].startswith("game "):
            assert answer["error"].split(":")[0] == old["error"].split(":")[0]
        else:
            assert answer["error"]


def test_records_get_the_same_answers():
    check(["replay", "-", "--json"], frozen("records.jsonl"), "record")


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_views_get_the_same_moves(level):
    cases = [case for case in frozen("views.jsonl") if case["level"] == level]
    check(["bot", "--level", level, "--opponent", "anna-1"], cases, "view")
