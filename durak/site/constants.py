"""The limits and tables that the page needs before Python is up, as a JavaScript module."""

import json
from contextlib import suppress
from importlib.resources import files
from itertools import product
from pathlib import Path

from durak.bots.anna2.styles import STYLES, NetworkStyle
from durak.bots.ladder import level_of
from durak.bots.versions import COACH_VERSION, LEVELS, VERSIONS, newest
from durak.coach.review import REVIEW_FORMAT
from durak.engine.errors import InputError
from durak.engine.notation import NOTATIONS, RANKS
from durak.engine.rules import MOST_SEATS, Rules
from durak.formats import backups, jsontext, nickname, records
from durak.formats.portraits import PORTRAITS
from durak.formats.rules import RULE_NAMES
from durak.match import daily, scoring
from durak.session.kinds import KINDS
from durak.session.screen import SCREEN_FORMAT
from durak.session.talk import PHRASES


def _tables() -> list[tuple[int, int, bool]]:
    """Every seats, pack and teams that go together."""
    found = []
    for seats, pack, teams in product(range(2, MOST_SEATS + 1), NOTATIONS, (False, True)):
        with suppress(InputError):
            Rules(seats=seats, pack=pack, teams=teams).checked()
            found.append((seats, pack, teams))
    return found


_RATINGS = json.loads(files("durak.bots").joinpath("ratings.json").read_bytes())
CONSTANTS = {
    "RANKS": RANKS,
    "LEVELS": LEVELS,
    "KINDS": {name: kind.allows._asdict() for name, kind in KINDS.items()},
    "RULE_NAMES": RULE_NAMES,
    "TABLES": _tables(),
    "LADDER": [
        {"id": rung["id"], "level": level_of(rung["id"]), "rating": rung["rating"]}
        for rung in _RATINGS
    ],
    "PRACTICE_DAYS": backups.PRACTICE_DAYS,
    "FIRST_DAILIES": {name: version.first_daily for name, version in VERSIONS.items()},
    "NETWORK_LEVELS": [
        level_of(name) for name, style in STYLES.items() if isinstance(style, NetworkStyle)
    ],
    "PHRASES": PHRASES,
    "PORTRAITS": PORTRAITS,
    "COACH_VERSION": COACH_VERSION,
    "REVIEW_FORMAT": REVIEW_FORMAT,
    "NEWEST_VERSION": newest(),
    "FIRST_DAY": daily.FIRST_DAY,
    "OPEN_DAYS": daily.OPEN_DAYS,
    "HOURS_AHEAD": daily.HOURS_AHEAD,
    "HOURS_BEHIND": daily.HOURS_BEHIND,
    "DAILY_PREFIX": daily.DAILY_PREFIX,
    "WINS_NEEDED": scoring.WINS_NEEDED,
    "MATCH_POINTS": scoring.MATCH_POINTS,
    "WINNING_POINTS": [
        scoring.GAME_POINTS + scoring.CARD_POINTS * cards
        for cards in range(scoring.COUNTED_CARDS + 1)
    ],
    "SCREEN_FORMAT": SCREEN_FORMAT,
    "SAVE_FORMAT": backups.SAVE_FORMAT,
    "BACKUP_FORMAT": backups.BACKUP_FORMAT,
    "SUBMISSIONS": backups.SUBMISSIONS,
    "MAX_CHALLENGES": backups.MAX_CHALLENGES,
    "MAX_BACKUP_BYTES": backups.MAX_BACKUP_BYTES,
    "MAX_RECORD_BYTES": jsontext.MAX_BYTES,
    "MAX_GAMES": records.MAX_GAMES,
    "MAX_NAME": nickname.MAX_NAME,
}


def write_constants(web: Path) -> None:
    text = "".join(
        f"export const {name} = {json.dumps(value)};\n" for name, value in CONSTANTS.items()
    )
    target = web / "generated/constants.js"
    target.parent.mkdir(exist_ok=True)
    if not target.is_file() or target.read_text() != text:  # another build may be reading it
        target.write_text(text)
