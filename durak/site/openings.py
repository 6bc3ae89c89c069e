"""The first position of each coming daily, which the page can draw before Python is up."""

import json
from collections import defaultdict
from datetime import date, timedelta
from pathlib import Path

from durak.bots.versions import LEVELS
from durak.formats.jsontext import Json
from durak.session.commands import opening

DAYS_AHEAD = 366


def write_openings(folder: Path, today: date) -> None:
    """One file a month. Whole months, so that a file is the same from one build to the next."""
    months: defaultdict[str, Json] = defaultdict(dict)
    day, last = today.replace(day=1), today + timedelta(DAYS_AHEAD)
    while day <= last or day.day > 1:
        name = day.isoformat()
        months[name[:7]][name] = {level: opening(name, level) for level in LEVELS}
        day += timedelta(1)
    folder.mkdir()
    for month, days in months.items():
        (folder / f"{month}.json").write_text(json.dumps(days, separators=(",", ":")))
