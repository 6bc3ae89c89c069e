"""A reason in English, from the texts that the page uses."""

import json
from functools import cache
from importlib.resources import files

from durak.formats.jsontext import Json


@cache
def _texts() -> Json:
    texts: Json = json.loads(files("durak.coach").joinpath("texts/en.json").read_bytes())
    return texts


def _label(move: str) -> str:
    kind = {">": "transfer", "+": "more"}.get(move[0], move)
    return str(_texts().get(f"as.{kind}", move)).format(card=move[1:])


def sentence(reason: Json) -> str:
    moves, said = {name: _label(reason[name]) for name in ("better", "played")}, []
    for part in reason["parts"]:
        text = _texts()[part["key"]]
        if not isinstance(text, str):
            text = text["one" if part["count"] == 1 else "other"]
        said.append(text.format(**moves, **part))
    return " ".join(text[0].upper() + text[1:] for text in said)
