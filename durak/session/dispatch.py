"""Routes each command to its handler."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from durak.engine.errors import InputError, quoted
from durak.formats.jsontext import Json

from . import commands, fairness, files
from .errors import message_of

if TYPE_CHECKING:
    from .messages import Failure

# Each takes one of `requests` and gives one of `messages`.
Handler = Callable[[Any], Mapping[str, Any]]

HANDLERS: dict[str, Handler] = {
    "start": commands.start,
    "show": commands.show,
    "move": commands.move,
    "step": commands.step,
    "skip": commands.skip,
    "next": commands.next_game,
    "resign": commands.resign,
    "undo": commands.undo,
    "track": commands.track,
    "tally": commands.tally,
    "read_record": files.read_record,
    "read_backup": files.read_backup,
    "check_name": files.check_name,
    "check_deal": fairness.check_deal,
}


def _handler(name: str) -> Handler:
    if name in HANDLERS:
        return HANDLERS[name]
    from . import coaching  # the page fetches the coach when it is needed

    if name in coaching.COACH_HANDLERS:
        return coaching.COACH_HANDLERS[name]
    from .board.commands import BOARD_HANDLERS  # and likewise the analysis board

    if name not in BOARD_HANDLERS:
        raise InputError("command", f"{quoted(name)} is not a command")
    return BOARD_HANDLERS[name]


def perform(command: Json) -> Mapping[str, Any]:
    try:
        return _handler(command["do"])(command)
    except InputError as error:
        failure: Failure = {"error": {**message_of(error), "detail": str(error)}}
        return failure
