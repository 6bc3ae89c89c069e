"""Keeping the arena's games as records, in which player A is seat 0."""

import json
import re
from itertools import count
from pathlib import Path
from tempfile import TemporaryFile

from durak.bots.ladder import level_of
from durak.bots.versions import ALL_LEVELS, newest
from durak.engine.errors import InputError
from durak.engine.rules import Rules
from durak.formats.records import GameRecord
from durak.match.match import Setup

LONGEST_NAME = 24


def short_name(player: str) -> str:
    """Fit for a file's name or a nickname. The end of a command tells most about it."""
    without_folders = re.sub(r"\S*[/\\]", "", player.lower())
    name = "-".join(re.findall(r"[a-z0-9]+", without_folders))
    return name[-LONGEST_NAME:].strip("-") or "bot"


def setup_of(a: str, b: str, rules: Rules) -> Setup:
    """A seat with no name is shown as the record's level, so every other seat gets a name."""
    opponent, _, version = b.lower().partition("@")
    level = level_of(opponent) if level_of(opponent) in ALL_LEVELS else None
    names = tuple(
        short_name(a) if rules.side(seat) == 0 else "" if level else short_name(b)
        for seat in range(1, rules.seats)
    )
    return Setup(
        "game",
        level,
        rules=rules,
        version=level and (version or newest()),
        names=names if any(names) else (),
    )


def prepare(folder: Path) -> None:
    """Better to fail now than after an hour of play."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError as error:
        reason = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise InputError("folder", f"cannot save games in {folder}: {reason}") from None


def save(folder: Path, name: str, record: GameRecord) -> Path:
    """If another game has that name, this one gets a number after it."""
    data, numbers = json.dumps(record).encode() + b"\n", count(2)
    path = folder / f"{name}.json"
    while True:
        try:
            with path.open("xb") as file:
                file.write(data)
            return path
        except FileExistsError:
            if path.is_file() and path.read_bytes() == data:
                return path
        path = folder / f"{name}-{next(numbers)}.json"
