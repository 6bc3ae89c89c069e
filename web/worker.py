"""The worker's Python. PyScript hands the exported functions to the page."""

import json
import sys
from importlib import import_module
from typing import TYPE_CHECKING, Any

import js

sys.path.insert(0, "/game.whl")

from durak.session.dispatch import perform
from durak.session.parts import PARTS

if TYPE_CHECKING:
    from durak.session.messages import Failure, Message


def handle(command: str) -> str:
    js.postMessage("working")  # tells the page a slow answer from a dead worker
    try:
        return json.dumps(perform(json.loads(command)))
    except Exception as error:  # a part not yet here, or a bug that a new worker would meet again
        missing = error.name if isinstance(error, ModuleNotFoundError) else None
        removed = (missing or "").partition(".")[0] in sys.stdlib_module_names
        needs = next((part for part, package in PARTS.items() if package == missing), None)
        message: Message = {"key": "error.unexpected", "text": repr(error)}
        failure: Failure = {"removed": removed, "error": message, "needs": needs}
        return json.dumps(failure)


def add_part(name: str, wheel: Any) -> None:
    js.postMessage("working")
    with open(f"/{name}.whl", "wb") as file:
        file.write(wheel.to_bytes())  # from a Uint8Array
    parent = PARTS[name].rpartition(".")[0]
    import_module(parent).__path__.append(f"/{name}.whl/{parent.replace('.', '/')}")


__export__ = ["handle", "add_part"]
