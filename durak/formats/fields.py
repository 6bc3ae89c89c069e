"""Checked reading of the fields of a JSON object."""

from collections.abc import Mapping, Sequence

from durak.engine.cards import Card
from durak.engine.errors import InputError, bad_field, quoted
from durak.engine.notation import Notation

from .jsontext import has_surrogate


def required(data: Mapping[str, object], key: str) -> object:
    if data.get(key) is None:
        raise InputError("missing", f'"{key}" is missing', field=key)
    return data[key]


def whole(data: Mapping[str, object], key: str, low: int, high: int) -> int:
    value = required(data, key)
    if type(value) is not int or not low <= value <= high:
        raise bad_field(key, f"a whole number from {low} to {high}", value)
    return value


def optional_whole(data: Mapping[str, object], key: str, low: int, high: int) -> int | None:
    return None if data.get(key) is None else whole(data, key, low, high)


def text(data: Mapping[str, object], key: str, longest: int) -> str | None:
    value = data.get(key)
    if value is not None and not (isinstance(value, str) and len(value) <= longest):
        raise bad_field(key, f"text of at most {longest} characters", value)
    if value and has_surrogate(value):
        raise bad_field(key, "text without a lone surrogate", value)
    return value


def version(data: Mapping[str, object], newest: int) -> int:
    found = required(data, "format")
    if type(found) is not int:
        raise bad_field("format", "a whole number", found)
    if not 1 <= found <= newest:
        message = f"format {quoted(found)} is unknown: this release reads up to format {newest}"
        raise InputError("format", message)
    return found


def flag(data: Mapping[str, object], key: str) -> bool:
    value = data.get(key)
    if value is not None and not isinstance(value, bool):
        raise bad_field(key, "true or false", value)
    return bool(value)


def choice(data: Mapping[str, object], key: str, choices: Sequence[str]) -> str | None:
    value = data.get(key)
    if value is None:
        return None
    if not isinstance(value, str) or value.strip().lower() not in choices:
        raise bad_field(key, "one of " + ", ".join(choices), value)
    return value.strip().lower()


def words(data: Mapping[str, object], key: str) -> list[object]:
    """A list, or text split at spaces and commas."""
    value = required(data, key)
    if isinstance(value, str):
        return list(value.replace(",", " ").split())
    if not isinstance(value, list):
        raise bad_field(key, "text or a list", value)
    return value


def cards(data: Mapping[str, object], key: str, notation: Notation) -> tuple[Card, ...]:
    found = []
    for word in words(data, key):
        try:
            card = notation.card(word)
        except InputError as error:
            raise error.within(f'"{key}"') from None
        if card in found:
            raise InputError("field", f'"{key}" holds {quoted(word)} twice', field=key)
        found.append(card)
    return tuple(found)
