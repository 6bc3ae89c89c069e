"""The fixtures that the released commit made."""

import json

from tests.servers import ROOT

FOLDER = ROOT / "tests/fixtures/4ddcb9f"


def frozen(name):
    text = (FOLDER / name).read_text(encoding="utf-8")
    if name.endswith(".jsonl"):
        return [json.loads(line) for line in text.splitlines()]
    return json.loads(text) if name.endswith(".json") else text


def kept(old, new):
    """`new`, without the keys that were added since `old`."""
    return {key: new.get(key) for key in old}
