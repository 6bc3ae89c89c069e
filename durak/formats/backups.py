"""Files that the player opens: one record, or a backup of everything."""

import re

from durak.formats import fields
from durak.engine.cards import MOVE_NAMES, parse_move
from durak.engine.deal import daily_date
from durak.engine.errors import InputError, bad_field
from durak.formats.jsontext import Json, read_object
from durak.match.match import Match
from durak.formats.records import ignored_rule, parse_record, record_of, replay
from durak.engine.rules import CLASSIC

from .screen import summary_of
from .sitting import KINDS, MAX_START

BACKUP_FORMAT = SAVE_FORMAT = 1
MAX_BACKUP_BYTES = 32 * 1024 * 1024
MAX_CHALLENGE = 4096  # room for a link with 200 games and the longest nickname, percent-encoded
_LAST_MILLISECOND = 8_640_000_000_000_000  # of JavaScript's Date
_SUBMISSIONS = ("queued", "pending", "verified", "refused")


def read_record(command: Json) -> Json:
    record = parse_record(command["data"])
    match = replay(record)
    if not match.games:
        raise InputError("no_games", "the record holds no game")
    answer = {"record": record_of(match), "summary": summary_of(match)}
    if (rule := ignored_rule(record)) is not None:
        answer["warning"] = {"key": "warning.rule_ignored", "rule": rule}
    return answer


def _ranked_id(match: Match) -> str | None:
    setup = match.setup
    fair = setup.mode == "daily" and setup.rules == CLASSIC and not setup.assisted
    return setup.seed if fair and daily_date(setup.seed) else None


def _text(data: Json, key: str, longest: int) -> str | None:
    value = data.get(key)
    if value is not None and not (isinstance(value, str) and len(value) <= longest):
        raise bad_field(key, f"text of at most {longest} characters", value)
    return value


def _pending(move: object) -> str | None:
    """A move noted before Python was up. Whether it is legal is settled when it is played."""
    if move == "resign":
        return "resign"
    try:
        return None if move is None else MOVE_NAMES[parse_move(move)]
    except InputError:
        raise bad_field("pending", "a move", move) from None


def _save(data: object) -> Json:
    if not isinstance(data, dict):
        raise bad_field("saves", "a list of objects", data)
    fields.check_format(data, SAVE_FORMAT)
    name, kind = fields.required(data, "id"), fields.choice(data, "kind", KINDS) or "play"
    match = replay(fields.required(data, "record"))
    if not isinstance(name, str) or not 0 < len(name) <= 100:
        raise bad_field("id", "text of 1 to 100 characters", name)
    if (kind == "ranked" or daily_date(name)) and (kind, name) != ("ranked", _ranked_id(match)):
        raise bad_field("id", "the seed of a classic daily, for a ranked attempt only", name)
    optional = {
        "submission": fields.choice(data, "submission", _SUBMISSIONS),
        "refusal": _text(data, "refusal", 100),
        "challenge": _text(data, "challenge", MAX_CHALLENGE),
        "pending": _pending(data.get("pending")),
    }
    return {
        "format": SAVE_FORMAT,
        "id": name,
        "kind": kind,
        "start": 0 if data.get("start") is None else fields.whole(data, "start", 0, MAX_START),
        "started": fields.whole(data, "started", 0, _LAST_MILLISECOND),
        "updated": fields.whole(data, "updated", 0, _LAST_MILLISECOND),
        "abandoned": fields.flag(data, "abandoned"),
        "record": record_of(match),
        "summary": summary_of(match),
        **{key: value for key, value in optional.items() if value},
    }


def _secret(value: object, field: str) -> str:
    if not (isinstance(value, str) and re.fullmatch("[0-9a-fA-F]{32}", value)):
        # The value is left out of the message: it may be most of a secret.
        raise InputError("field", f'"{field}" must be 32 hex digits', field=field)
    return value.lower()


def _secrets(profile: Json, key: str) -> list[str]:
    values, field = profile.get(key), f"profile.{key}"
    if values is not None and not isinstance(values, list):
        raise InputError("field", f'"{field}" must be a list of secrets', field=field)
    return [_secret(value, field) for value in values or []]


def _profile(data: object) -> Json | None:
    if data is None:
        return None
    if not isinstance(data, dict):
        raise bad_field("profile", "an object", data)
    secret, name, named = data.get("secret"), data.get("name") or "", data.get("named")
    if not isinstance(name, str):
        raise bad_field("profile.name", "text", name)
    return {
        "secret": None if secret is None else _secret(secret, "profile.secret"),
        "name": name,
        "named": 0 if named is None else fields.whole(data, "named", 0, _LAST_MILLISECOND),
        "others": _secrets(data, "others"),
        "retired": _secrets(data, "retired"),
    }


def read_backup(command: Json) -> Json:
    """Checks the whole file and replays every record, so that a bad one changes nothing."""
    data = read_object(command["data"], MAX_BACKUP_BYTES)
    if "saves" not in data and "games" in data:
        raise InputError("is_record", "this is a record, not a backup: open it from History")
    if "saves" not in data:
        raise InputError("not_backup", 'this is not a backup: it has no "saves"')
    fields.check_format(data, BACKUP_FORMAT)
    entries, settings, saves = data["saves"], data.get("settings") or {}, []
    if not isinstance(entries, list):
        raise bad_field("saves", "a list", entries)
    if not isinstance(settings, dict):
        raise bad_field("settings", "an object", settings)
    for number, entry in enumerate(entries, 1):
        try:
            saves.append(_save(entry))
        except InputError as error:
            raise error.within(f"save {number}", save=number) from None
    return {"saves": saves, "settings": settings, "profile": _profile(data.get("profile"))}
