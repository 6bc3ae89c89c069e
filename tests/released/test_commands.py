import json
import subprocess
import sys

import pytest

from durak.bots.versions import ALL_LEVELS, LEVELS
from tests.released.frozen import COMPUTERS, FIRST, RELEASES, SECOND, frozen, kept


def check(arguments, cases, key, least):
    """An error's wording may change, but not the place that it names."""
    lines = "\n".join(json.dumps(case[key]) for case in cases)
    command = [sys.executable, "-m", "durak", *arguments]
    output = subprocess.run(command, input=lines, capture_output=True, text=True).stdout
    assert len(cases) >= least
    for case, answer in zip(cases, map(json.loads, output.splitlines()), strict=True):
        old = case["answer"]
        if "error" not in old:
            assert kept(old, answer) == old, case
        elif old["error"].startswith("game "):
            assert answer["error"].split(":")[0] == old["error"].split(":")[0]
        else:
            assert answer["error"]


@pytest.mark.parametrize("release", RELEASES)
def test_records_get_the_same_answers(release):
    check(["replay", "-", "--json"], frozen(release, "records.jsonl"), "record", 61)


@pytest.mark.parametrize(
    ("release", "level", "least"),
    [*((FIRST, level, 61) for level in LEVELS), *((SECOND, level, 19) for level in ALL_LEVELS)],
)
def test_views_get_the_same_moves(release, level, least):
    cases = [case for case in frozen(release, "views.jsonl") if case["level"] == level]
    check(["bot", "--level", level, "--opponent", COMPUTERS[release]], cases, "view", least)
