"""The commands for what the player brings: a record, a backup or a name."""

from __future__ import annotations

from typing import TYPE_CHECKING

from durak.engine.errors import InputError
from durak.formats.backups import parse_backup
from durak.formats.jsontext import Json
from durak.formats.nickname import clean_name
from durak.formats.records import ignored_rule, parse_record, record_of, replay

from .kinds import KINDS
from .results import summary_of

if TYPE_CHECKING:
    from .messages import Imported, ImportedSave, Name, Recorded


def read_record(command: Json) -> Recorded:
    record = parse_record(command["data"])
    match = replay(record)
    if not match.games:
        raise InputError("no_games", "the record holds no game")
    answer: Recorded = {"record": record_of(match), "summary": summary_of(match)}
    if (rule := ignored_rule(record)) is not None:
        answer["warning"] = {"key": "warning.rule_ignored", "rule": rule}
    return answer


def read_backup(command: Json) -> Imported:
    backup = parse_backup(command["data"], tuple(KINDS))
    saves: list[ImportedSave] = [
        {**save, "summary": summary_of(match)} for save, match in backup.saves
    ]
    return {"saves": saves, "settings": backup.settings, "profile": backup.profile}


def check_name(command: Json) -> Name:
    return {"name": clean_name(command.get("name"))}
