"""What the routes under /api are sent. The page's types are generated from these.

Anyone can send anything, so a handler checks each field as it reads it.
"""

from typing import NotRequired, TypedDict

from durak.formats.records import GameRecord


class Entrant(TypedDict):
    player: str  # a secret of 32 hex digits
    name: str


class NewScore(Entrant):
    record: GameRecord


class NewCircle(Entrant):
    title: str


class CircleQuery(TypedDict, total=False):
    date: str  # the reader's own


class TableEntrant(Entrant):
    portrait: NotRequired[str]  # one of PORTRAITS


class NewTable(TableEntrant):
    mode: NotRequired[str]
    rules: NotRequired[dict[str, int | bool]]


class TableQuery(TypedDict, total=False):
    page: int  # asks for what the page draws, and names the last round that it has kept
    since: int  # a version


class StartTable(TypedDict, total=False):
    level: str


class PlayMove(TypedDict):
    ply: int
    move: str | list[str]


class Resign(TypedDict):
    ply: int


class PlayAgain(TypedDict, total=False):
    ply: int


class SwapSeats(TypedDict):
    seat: int
    other: int


class Relieve(TypedDict):
    seat: int


class Say(TypedDict):
    phrase: str
