"""The fixtures that the released commits made."""

import json

from tests.servers import ROOT

FIRST, SECOND = RELEASES = "4ddcb9f", "89ad590"
COMPUTERS = {FIRST: "anna-1", SECOND: "anna-2"}


def path_of(release, name):
    return ROOT / "tests/fixtures" / release / name


def frozen(release, name):
    text = path_of(release, name).read_text(encoding="utf-8")
    if name.endswith(".jsonl"):
        return [json.loads(line) for line in text.splitlines()]
    return json.loads(text) if name.endswith(".json") else text


def kept(old, new):
    """`new`, without the keys that were added since `old`, at any depth."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: kept(value, new.get(key)) for key, value in old.items()}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(kept, old, new))
    return new
