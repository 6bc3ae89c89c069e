"""Holding real values to the types from which the page's are generated."""

import json
from contextlib import suppress
from types import UnionType
from typing import get_args

import msgspec


def assert_is(value, kind):
    """As JSON. A key that the type lacks is dropped by the conversion, and so is found too."""
    value = json.loads(json.dumps(value))
    *others, last = get_args(kind) if isinstance(kind, UnionType) else (kind,)
    for other in others:
        with suppress(msgspec.ValidationError):
            if msgspec.convert(value, other) == value:
                return
    assert msgspec.convert(value, last) == value
