"""What Python would answer at the start of a daily or the guided game, worked out ahead."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from durak.bots.versions import LEVELS
from durak.formats.jsontext import Json
from durak.session.commands import opening
from durak.session.dispatch import perform

DAYS_AHEAD = 366
GUIDED_TURNS = 2  # of the player, with every move that is open to them


def _guided(reply: Mapping[str, Any], turns: int) -> Iterator[Json]:
    """Every command, with its reply, until the player has had so many turns."""
    screen, state = reply["screen"], {"record": reply["record"], "kind": "tutorial"}
    if screen["state"] == "waiting":
        commands = [{"do": "step"}]
    else:
        commands = [{"do": "move", "move": move} for move in screen["legal"] if turns]
        turns -= 1
    for command in commands:
        answer = perform({**command, **state, "start": reply["start"]})
        yield {"command": {**command, **state}, "reply": answer}
        yield from _guided(answer, turns)


def _write(path: Path, data: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(data, separators=(",", ":")))


def write_openings(stage: Path, today: date) -> None:
    """One file a month. Whole months, so that most files stay the same between builds."""
    months: defaultdict[str, Json] = defaultdict(dict)
    day, last = (today - timedelta(1)).replace(day=1), today + timedelta(DAYS_AHEAD)
    while day <= last or day.day > 1:
        name = day.isoformat()
        months[name[:7]][name] = {level: opening(name, level) for level in LEVELS}
        day += timedelta(1)
    for month, days in months.items():
        _write(stage / f"openings/{month}.json", days)
    start = {"do": "start", "kind": "tutorial"}
    dealt = perform(start)
    guided = [{"command": start, "reply": dealt}, *_guided(dealt, GUIDED_TURNS)]
    _write(stage / "tutorial.json", guided)
