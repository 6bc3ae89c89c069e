"""Checked reading of the fields of a JSON object."""

from collections.abc import Sequence

from .cards import Card, parse_card
from .errors import InputError, bad_field, quoted
from .jsontext import Json


def required(data: Json, key: str) -> object:
    if data.get(key) is None:
        raise InputError("missing", f'"{key}" is missing', field=key)
    return data[key]


def whole(data: Json, key: str, low: int, high: int) -> int:
    value = required(data, key)
    if type(value) is not int or not low <= value <= high:
        raise bad_field(key, f"a whole number from {low} to {high}", value)
    return value


def check_format(data: Json, known: int) -> None:
    version = required(data, "format")
    if type(version) is not int:
        raise bad_field("format", f"the whole number {known}", version)
    if version != known:
        message = f"format {quoted(version)} is unknown: this release reads format {known}"
        raise InputError("format", message)


def flag(data: Json, key: str) -> bool:
    value = data.get(key)
    if value is not None and not isinstance(value, bool):
        raise bad_field(key, "true or false", value)
    return bool(value)


def choice(data: Json, key: str, choices: Sequence[str]) -> str | None:
    value = data.get(key)
    if value is None:
        return None
    if not isinstance(value, str) or value.strip().lower() not in choices:
        raise bad_field(key, "one of " + ", ".join(choices), value)
    return value.strip().lower()


def words(data: Json, key: str) -> list[object]:
    """A list, or text split at spaces and commas."""
    value = required(data, key)
    if isinstance(value, str):
        return list(value.replace(",", " ").split())
    if not isinstance(value, list):
        raise bad_field(key, "text or a list", value)
    return value


def cards(data: Json, key: str) -> tuple[Card, ...]:
    texts, found = words(data, key), []
    for text in texts:
        try:
            card = parse_card(text)
        except InputError as error:
            raise error.within(f'"{key}"') from None
        if card in found:
            raise InputError("field", f'"{key}" holds {quoted(text)} twice', field=key)
        found.append(card)
    return tuple(found)
