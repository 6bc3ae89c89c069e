"""Routes each command to its handler."""

import json
from binascii import a2b_base64
from collections.abc import Callable

from durak.engine.errors import InputError, quoted
from durak.formats.jsontext import Json
from durak.formats.nickname import clean_name

from . import files, play

Handler = Callable[[Json], Json]

_HANDLERS: dict[str, Handler] = {
    "start": play.start,
    "show": play.show,
    "move": play.move,
    "step": play.step,
    "next": play.next_game,
    "resign": play.resign,
    "undo": play.undo,
    "track": play.track,
    "read_record": files.read_record,
    "read_backup": files.read_backup,
    "check_name": lambda command: {"name": clean_name(command.get("name"))},
}


def _handler(command: Json) -> Handler:
    name = command["do"]
    if name in _HANDLERS and command.get("kind") != "tutorial":
        return _HANDLERS[name]
    from durak.lessons.commands import HANDLERS, TUTORIAL  # a second wheel, loaded later

    handlers = TUTORIAL if command.get("kind") == "tutorial" else HANDLERS
    if name not in handlers:
        raise InputError("command", f"{quoted(name)} is not a command")
    return handlers[name]


def perform(command: Json) -> Json:
    try:
        if "file" in command:
            command = {**command, "data": a2b_base64(command["file"])}
        return _handler(command)(command)
    except InputError as error:
        return {"error": {**error.details, "key": f"error.{error.code}", "detail": str(error)}}


def handle(text: str) -> str:
    return json.dumps(perform(json.loads(text)))
