"""A reason as an English sentence, from the texts that the page uses."""

import json
from functools import cache
from importlib.resources import files

from durak.formats.jsontext import Json

SHOWN_MOVES = 6


@cache
def _texts() -> dict[str, str]:
    texts: dict[str, str] = json.loads(files("durak.coach").joinpath("texts/en.json").read_bytes())
    return texts


def _label(move: str) -> str:
    kind = {">": "transfer", "+": "more"}.get(move[0], move)
    return _texts().get(f"as.{kind}", move).format(card=move[1:])


def _line(moves: list[str]) -> str:
    return " ".join(moves[:SHOWN_MOVES]) + "…" * (len(moves) > SHOWN_MOVES)


def sentence(reason: Json) -> str:
    blanks = {name: _label(reason[name]) for name in ("better", "played")}
    blanks |= {name: _line(reason.get(name, [])) for name in ("line", "refutation")}
    text = _texts()[reason["key"]].format(card=reason.get("card"), **blanks, **reason["numbers"])
    text = text[0].upper() + text[1:]
    return f"{_texts()['tip.' + reason['tip']]} {text}" if "tip" in reason else text
