"""Reading JSON from outside, within limits."""

import json
import re
from typing import Any, TypeAlias

from .errors import InputError, quoted

Json: TypeAlias = dict[str, Any]

MAX_BYTES = 256 * 1024
MAX_DEPTH = 32


def _too_deep(text: str) -> bool:
    if text.count("[") + text.count("{") <= MAX_DEPTH:
        return False
    depth = 0
    for token in re.findall(r'"(?:[^"\\]|\\.)*"?|[][{}]', text):
        depth += (token in "[{") - (token in "]}")
        if depth > MAX_DEPTH:
            return True
    return False


def read_object(data: bytes | str, max_bytes: int = MAX_BYTES) -> Json:
    """A JSON object in UTF-8, -16 or -32, with or without a byte order mark."""
    if len(data) > max_bytes:
        message = f"the input is larger than the limit of {max_bytes} bytes"
        raise InputError("too_big", message, limit=max_bytes)
    try:
        text = data if isinstance(data, str) else data.decode(json.detect_encoding(data))
        deep = _too_deep(text)
        value = None if deep else json.loads(text.removeprefix("\ufeff"))
    except ValueError as error:
        raise InputError("not_json", f"the input is not valid JSON: {error}") from None
    if deep:
        message = f"the input is nested deeper than the limit of {MAX_DEPTH} levels"
        raise InputError("too_deep", message, limit=MAX_DEPTH)
    if not isinstance(value, dict):
        raise InputError("not_json", f"expected a JSON object, not {quoted(value)}")
    return value
