"""One JSON question a line on standard input, and one answer a line on standard output."""

import json
import sys
from collections.abc import Callable, Iterator

from durak.engine.cards import Move
from durak.engine.errors import InputError
from durak.engine.view import View

from .jsontext import MAX_BYTES, Json, read_object
from .views.protocol import parse_view


def _lines() -> Iterator[bytes]:
    """Blank ones are skipped. One past the limit is cut short, so memory stays bounded."""
    padding = b""
    while line := sys.stdin.buffer.readline(MAX_BYTES + 2):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(MAX_BYTES)
        line = line.lstrip(padding)
        if line.strip(b" \t\r\n\v\f" + padding):
            # In UTF-16 a line's end has a zero byte as well, which is no part of the next line.
            padding = b"\0" if b"\0" in line else b""
            yield line.removesuffix(b"\n")


def answer(data: bytes, respond: Callable[[bytes], Json]) -> bool:
    """Returns whether the question was a good one."""
    try:
        reply = respond(data)
    except InputError as error:
        reply = {"error": str(error)}
    print(json.dumps(reply), flush=True)
    return "error" not in reply


def answer_lines(respond: Callable[[bytes], Json]) -> None:
    for line in _lines():
        answer(line, respond)


def answer_views(choose: Callable[[View], Move]) -> None:
    """The bot protocol."""

    def respond(line: bytes) -> Json:
        view = parse_view(read_object(line, finite=False))  # unknown keys may hold anything
        return {"move": view.rules.notation.name(choose(view))}

    answer_lines(respond)
