"""The worker's Python. PyScript hands the exported functions to the page."""

import json
import sys
from binascii import a2b_base64

import js

sys.path.insert(0, "/game.whl")

import durak
from durak.session import door


def handle(command: str) -> str:
    js.postMessage("working")  # tells the page a slow answer from a dead worker
    try:
        return door.handle(command)
    except Exception as error:  # a bug, which a new worker would only meet again
        return json.dumps({"error": {"key": "error.unexpected", "text": repr(error)}})


def add_coach(wheel: str) -> None:
    js.postMessage("working")
    with open("/coach.whl", "wb") as file:
        file.write(a2b_base64(wheel))
    durak.__path__.append("/coach.whl/durak")


__export__ = ["handle", "add_coach"]
