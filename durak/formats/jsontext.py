"""Reading JSON from outside, within limits."""

import json
import re
from math import isfinite
from typing import Any, TypeAlias

from durak.engine.errors import InputError, quoted

Json: TypeAlias = dict[str, Any]

MAX_BYTES = 256 * 1024
MAX_DEPTH = 32


def _too_deep(text: str) -> bool:
    if text.count("[") + text.count("{") <= MAX_DEPTH:
        return False
    depth = 0
    # Escapes go first: a pattern that stepped over them would keep state for every character.
    plain = text.replace("\\\\", "").replace('\\"', "")
    for found in re.finditer(r'"[^"]*"?|[][{}]', plain):
        token = plain[found.start()]
        depth += (token in "[{") - (token in "]}")
        if depth > MAX_DEPTH:
            return True
    return False


def _finite(text: str) -> float:
    if not isfinite(number := float(text)):
        message = f"{quoted(text)} is not a number that JSON can hold"
        raise InputError("not_finite", message, text=quoted(text))
    return number


class _Decoder(json.JSONDecoder):
    """Checks the text that `json.loads` has made of the bytes, before it is parsed."""

    def decode(self, s: str, *_: Any) -> Any:
        # The parser recurses, and in the page a stack that overflows takes Python down with it.
        if _too_deep(s):
            message = f"the input is nested deeper than the limit of {MAX_DEPTH} levels"
            raise InputError("too_deep", message, limit=MAX_DEPTH)
        if has_surrogate(s):
            raise ValueError("it holds a lone surrogate, which is not a character")
        return super().decode(s)


def has_surrogate(text: str) -> bool:
    return not text.isascii() and re.search(r"[\ud800-\udfff]", text) is not None


def read_object(data: bytes, max_bytes: int = MAX_BYTES, *, finite: bool = True) -> Json:
    """A JSON object in UTF-8, -16 or -32, with or without a byte order mark.

    Python reads NaN and Infinity, but the page cannot. `finite=False` lets them through.
    """
    number = _finite if finite else float
    if len(data) > max_bytes:
        message = f"the input is larger than the limit of {max_bytes} bytes"
        raise InputError("too_big", message, limit=max_bytes)
    try:
        value = json.loads(data, cls=_Decoder, parse_float=number, parse_constant=number)
    except InputError:
        raise
    except ValueError as error:
        raise InputError("not_json", f"the input is not valid JSON: {error}") from None
    if not isinstance(value, dict):
        raise InputError("not_json", f"expected a JSON object, not {quoted(value)}")
    return value
