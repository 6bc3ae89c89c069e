import json
import re
from pathlib import Path

from tests.cli.running import answers, durak


def test_the_documented_examples_work():
    text = (Path(__file__).parents[2] / "docs/interfaces.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```json\n(.*?)```", text, re.DOTALL)
    record, state, view = (block.replace("\n", " ") for block in blocks[:3])
    assert answers(durak("replay", "-", lines=[record])) == [json.loads(state)]
    assert answers(durak("bot", lines=[view]))[0]["move"] in json.loads(view)["legal"]
