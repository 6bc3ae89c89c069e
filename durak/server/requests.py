"""What the routes under /api are sent. The page's types are generated from these.

Anyone can send anything, so a handler checks each field as it reads it.
"""

from typing import NotRequired, TypedDict

from durak.formats.records import GameRecord


class Entrant(TypedDict):
    player: str  # a secret of 32 hex digits
    name: str


class NewName(TypedDict):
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
    page: int  # 1 asks for what the page draws
    since: int  # a version
    elsewhere: int  # 1 asks without counting as being at the table


class ClaimSeat(TypedDict):
    player: str
    code: str


class AddToSeed(TypedDict, total=False):
    pledge: str
    part: str


class PassAhead(TypedDict):
    ply: int
    when: NotRequired[str]  # "now", "bout" or "never"


class CallOff(TypedDict):
    ply: int


class ComeBack(TypedDict):
    pass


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
