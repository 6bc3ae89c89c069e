"""A backup: every save, the settings and the profile, in one file."""

import re
from collections.abc import Sequence
from typing import NamedTuple, NotRequired, TypedDict, cast

from durak.engine.errors import InputError, bad_field
from durak.engine.rules import CLASSIC
from durak.match.daily import daily_date
from durak.match.match import Match

from . import fields
from .jsontext import Json, read_object
from .records import MAX_START, GameRecord, record_of, replay

BACKUP_FORMAT = SAVE_FORMAT = 1
MAX_BACKUP_BYTES = 64 * 1024 * 1024
MAX_CHALLENGE = 4096  # room for a link with 200 games and the longest nickname, percent-encoded
MAX_CHALLENGES = 10_000
PRACTICE_DAYS = (1, 3, 7)  # until a position comes back, by how often in a row it was solved
SUBMISSIONS = ("queued", "refused", "pending", "verified")  # from the least progress to the most
_DAY_MINUTES = 24 * 60
_LAST_MILLISECOND = 8_640_000_000_000_000  # of JavaScript's Date


class Practice(TypedDict):
    solved: int  # times in a row
    tried: int  # when last


class StoredSave(TypedDict):
    """What cannot be worked out again."""

    format: int
    id: str
    kind: str
    start: int  # moves made before the player sat down
    started: int
    updated: int
    abandoned: bool
    record: GameRecord
    ended: NotRequired[list[int]]  # when each game did, even one that was abandoned
    zone: NotRequired[int]  # the minutes ahead of UTC where a ranked attempt was begun
    submission: NotRequired[str]
    refusal: NotRequired[str]
    challenge: NotRequired[str]  # the link of the friend whom this daily answers
    pending: NotRequired[str]  # the player's move, until Python has answered it
    practice: NotRequired[dict[str, Practice]]  # by "game/ply"
    fairness: NotRequired[str]  # what came of checking a deal with friends


class Profile(TypedDict):
    secret: str | None  # the key that scores are sent under
    name: str
    named: int  # when the name was last set or cleared
    others: list[str]  # keys from other devices, whose entries are the player's too
    retired: list[str]  # keys whose entries were deleted


class Backup(NamedTuple):
    saves: list[tuple[StoredSave, Match]]
    settings: Json
    profile: Profile | None
    challenges: list[str]  # the links of friends' results


def _ranked_id(match: Match) -> str | None:
    setup = match.setup
    fair = setup.length == "daily" and setup.rules == CLASSIC and not setup.assisted
    return setup.seed if fair and daily_date(setup.seed) else None


def _pending(move: object, match: Match) -> str | None:
    """Whether it is legal is settled when it is played."""
    if move is None or move == "resign":
        return move and "resign"
    notation = match.setup.rules.notation
    try:
        lead: Sequence[object] = move.split()[:4] if isinstance(move, str) else []
        return " ".join(notation.names(map(notation.move, lead or (move,))))
    except InputError:
        raise bad_field("pending", "a move", move) from None


def _practice(data: object) -> dict[str, Practice]:
    if not isinstance(data, dict) or not all(isinstance(one, dict) for one in data.values()):
        raise bad_field("practice", "an object of objects", data)
    return {
        place: {
            "solved": fields.whole(one, "solved", 0, 1000),
            "tried": fields.whole(one, "tried", 0, _LAST_MILLISECOND),
        }
        for place, one in data.items()
    }


def _ended(times: object, match: Match) -> list[int]:
    """They need not rise, since a device's clock can be put back."""
    if times is None:
        return []
    most = sum(game.over for game in match.games) + 1  # an abandoned game has an end too
    if not isinstance(times, list) or len(times) > most:
        raise bad_field("ended", f"a list of times, no more than {most} for this record", times)
    for time in times:
        if type(time) is not int or not 0 <= time <= _LAST_MILLISECOND:
            raise bad_field("ended", f"a list of whole numbers from 0 to {_LAST_MILLISECOND}", time)
    return times


def _save(data: object, kinds: Sequence[str]) -> tuple[StoredSave, Match]:
    if not isinstance(data, dict):
        raise bad_field("saves", "a list of objects", data)
    fields.version(data, SAVE_FORMAT)
    name, kind = fields.required(data, "id"), fields.choice(data, "kind", kinds) or "play"
    match = replay(fields.required(data, "record"))
    if not isinstance(name, str) or not 0 < len(name) <= 100:
        raise bad_field("id", "text of 1 to 100 characters", name)
    if (kind == "ranked" or daily_date(name)) and (kind, name) != ("ranked", _ranked_id(match)):
        raise bad_field("id", "the seed of a classic daily, for a ranked attempt only", name)
    optional = {
        "ended": _ended(data.get("ended"), match),
        "submission": fields.choice(data, "submission", SUBMISSIONS),
        "fairness": fields.choice(data, "fairness", ("shared", "fixed", "changed")),
        "refusal": fields.text(data, "refusal", 100),
        "challenge": fields.text(data, "challenge", MAX_CHALLENGE),
        "pending": _pending(data.get("pending"), match),
        "practice": _practice(data.get("practice") or {}),
    }
    save: StoredSave = {
        "format": SAVE_FORMAT,
        "id": name,
        "kind": kind,
        "start": fields.optional_whole(data, "start", 0, MAX_START) or 0,
        "started": fields.whole(data, "started", 0, _LAST_MILLISECOND),
        "updated": fields.whole(data, "updated", 0, _LAST_MILLISECOND),
        "abandoned": fields.flag(data, "abandoned"),
        "record": record_of(match),
    }
    if (zone := fields.optional_whole(data, "zone", -_DAY_MINUTES, _DAY_MINUTES)) is not None:
        save["zone"] = zone
    return cast(StoredSave, save | {key: value for key, value in optional.items() if value}), match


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


def _profile(data: object) -> Profile | None:
    if data is None:
        return None
    if not isinstance(data, dict):
        raise bad_field("profile", "an object", data)
    secret, name = data.get("secret"), data.get("name") or ""
    if not isinstance(name, str):
        raise bad_field("profile.name", "text", name)
    return {
        "secret": None if secret is None else _secret(secret, "profile.secret"),
        "name": name,
        "named": fields.optional_whole(data, "named", 0, _LAST_MILLISECOND) or 0,
        "others": _secrets(data, "others"),
        "retired": _secrets(data, "retired"),
    }


def _challenges(links: object) -> list[str]:
    if not isinstance(links, list) or len(links) > MAX_CHALLENGES:
        raise bad_field("challenges", f"a list of up to {MAX_CHALLENGES} links", links)
    for link in links:
        if not isinstance(link, str) or len(link) > MAX_CHALLENGE:
            raise bad_field("challenges", f"texts of up to {MAX_CHALLENGE} characters", link)
    return links


def parse_backup(file: bytes, kinds: Sequence[str]) -> Backup:
    """Checks the whole file and replays every record, so that a bad one changes nothing."""
    data = read_object(file, MAX_BACKUP_BYTES)
    if "saves" not in data and "games" in data:
        raise InputError("is_record", "this is a record, not a backup: open it from History")
    if "saves" not in data:
        raise InputError("not_backup", 'this is not a backup: it has no "saves"')
    fields.version(data, BACKUP_FORMAT)
    entries, settings, saves = data["saves"], data.get("settings") or {}, []
    if not isinstance(entries, list):
        raise bad_field("saves", "a list", entries)
    if not isinstance(settings, dict):
        raise bad_field("settings", "an object", settings)
    for number, entry in enumerate(entries, 1):
        try:
            saves.append(_save(entry, kinds))
        except InputError as error:
            raise error.within(f"save {number}", save=number) from None
    challenges = _challenges(data.get("challenges") or [])
    return Backup(saves, settings, _profile(data.get("profile")), challenges)
