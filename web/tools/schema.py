"""Writes what Python takes and answers as JSON Schema, from which the page's types are generated.

The handlers' own signatures say which types each command and each route has.
"""

import json
import re
import sys
from collections.abc import Callable
from pathlib import Path
from types import UnionType
from typing import Any, get_args, get_type_hints

import msgspec

from durak.server.friends.circle_routes import CIRCLE_ROUTES
from durak.server.friends.routes import TABLE_ROUTES
from durak.server.leaderboard.routes import SCORE_ROUTES
from durak.server.messages import Refusal
from durak.session import messages, requests
from durak.session.board.commands import BOARD_HANDLERS
from durak.session.coaching import COACH_HANDLERS
from durak.session.dispatch import HANDLERS


def _signature(handler: Callable[..., object]) -> list[Any]:
    """What it takes and what it gives. A command's module does not import their names."""
    return list(get_type_hints(handler, localns=vars(messages) | vars(requests)).values())


def _route_signature(handler: Callable[..., object]) -> list[Any]:
    """The types within `Sent[…]` and `JsonReply[…]`. A plain `Request` gives None."""
    return [next(iter(get_args(hint)), None) for hint in _signature(handler)]


COMMANDS = {
    name: _signature(handler)
    for name, handler in (HANDLERS | COACH_HANDLERS | BOARD_HANDLERS).items()
}
ROUTES = {
    name: _route_signature(handler)
    for routes in (SCORE_ROUTES, TABLE_ROUTES, CIRCLE_ROUTES)
    for name, handler in routes.items()
}


def alternatives(kind: Any) -> tuple[Any, ...]:
    """msgspec cannot take a union of several TypedDicts, so they are given to it one by one."""
    return get_args(kind) if isinstance(kind, UnionType) else (kind,)


def _object(**properties: object) -> dict[str, object]:
    given = {key: value for key, value in properties.items() if value}
    return {"type": "object", "properties": given, "required": list(given)}


def schema() -> dict[str, object]:
    definitions: dict[str, object] = {}

    def described(kind: Any) -> dict[str, object]:
        options, used = msgspec.json.schema_components(alternatives(kind))
        for name, definition in used.items():
            if definitions.setdefault(name, definition) != definition:
                raise SystemExit(f"Two of the contract's types are called {name}.")
        return {"anyOf": options}

    def route(name: str, sent: Any, reply: Any) -> dict[str, object]:
        blanks = {blank: {"type": ["string", "number"]} for blank in re.findall(r"{(\w+)}", name)}
        fields = {"query" if name.startswith("GET") else "body": sent and described(sent)}
        request = _object(path=blanks and _object(**blanks), **fields)
        return _object(request=request, reply=described(reply))

    commands = {
        name: _object(request=described(sent), reply=described(reply))
        for name, (sent, reply) in COMMANDS.items()
    }
    contract = _object(
        commands=_object(**commands),
        failure=described(messages.Failure),
        routes=_object(**{name: route(name, *types) for name, types in ROUTES.items()}),
        refusal=described(Refusal),
    )
    return {"title": "Contract", **contract, "$defs": definitions}


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(json.dumps(schema()))
