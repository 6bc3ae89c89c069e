"""The commands for what the player brings: a record, a backup or a name."""

from __future__ import annotations

from binascii import a2b_base64
from typing import TYPE_CHECKING

from durak.engine.errors import InputError
from durak.formats.backups import parse_backup
from durak.formats.nickname import clean_name
from durak.formats.records import ignored_rule, parse_record, record_of, replay

from .kinds import KINDS
from .results import summary_of

if TYPE_CHECKING:
    from .messages import Imported, ImportedSave, Name, Recorded
    from .requests import File


def read_record(command: File) -> Recorded:
    record = parse_record(a2b_base64(command["file"]))
    match = replay(record)
    if not match.games:
        raise InputError("no_games", "the record holds no game")
    answer: Recorded = {"record": record_of(match), "summary": summary_of(match)}
    if (rule := ignored_rule(record)) is not None:
        answer["warning"] = {"key": "warning.rule_ignored", "rule": rule}
    return answer


def read_backup(command: File) -> Imported:
    backup = parse_backup(a2b_base64(command["file"]), tuple(KINDS))
    saves: list[ImportedSave] = [
        {**save, "summary": summary_of(match)} for save, match in backup.saves
    ]
    return {
        "saves": saves,
        "settings": backup.settings,
        "profile": backup.profile,
        "challenges": backup.challenges,
    }


def check_name(command: Name) -> Name:
    return {"name": clean_name(command["name"])}
