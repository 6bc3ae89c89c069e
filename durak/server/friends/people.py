"""A person at a table, and telling people apart."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import count
from typing import Literal, TypeAlias

from durak.formats.nickname import MAX_NAME
from durak.formats.portraits import PORTRAITS

REMOVED_NAME = "•••"  # in place of one that the host has removed

Passing: TypeAlias = Literal["never", "now", "bout"]


@dataclass(frozen=True)
class Person:
    player: str  # the hash of their secret
    name: str
    away: bool = False
    relieved: bool = False  # a computer plays for them until they are back
    ready: bool = False  # for the next game
    portrait: str = ""
    namesake: int = 1  # 2 for the second of that name
    passing: Passing = "never"  # ahead of their turn
    pledge: str = ""  # the hash of their part of the next seed
    code: str = ""  # that moves the seat to another browser
    code_time: float = 0
    wrong_codes: int = 0  # tried at this table since then

    @property
    def label(self) -> str:
        return label_of(self.name, self.namesake)


def label_of(name: str, namesake: int) -> str:
    suffix = f" {namesake}"
    return name if namesake == 1 else name[: MAX_NAME - len(suffix)] + suffix


def _folded(label: str) -> str:
    return unicodedata.normalize("NFKC", label).casefold()


def free_number(name: str, labels: Iterable[str]) -> int:
    """The lowest with which this name differs from all those labels."""
    taken = set(map(_folded, labels))
    return next(number for number in count(1) if _folded(label_of(name, number)) not in taken)


def told_apart(person: Person, company: Iterable[Person | None]) -> Person:
    """With a label that nobody else has, and a free portrait unless they have chosen one."""
    others = [one for one in company if one and one.player != person.player]
    taken = {one.portrait for one in others}
    return replace(
        person,
        namesake=free_number(person.name, (one.label for one in others)),
        portrait=person.portrait or next(face for face in PORTRAITS if face not in taken),
    )
