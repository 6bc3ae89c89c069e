"""What the routes under /api answer. The page's types are generated from these."""

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

from durak.formats.records import GameRecord
from durak.session.messages import Recorded, Screen, Summary, Tally

Status: TypeAlias = Literal["pending", "verified", "refused"]
Phase: TypeAlias = Literal["waiting", "playing", "over"]


class Refusal(TypedDict):
    """The answer of any route whose status is 400 or more."""

    error: str
    code: NotRequired[str]


class Health(TypedDict):
    status: str
    date: str
    opponent: str  # the version of the computer that plays the latest daily to have begun
    friends: bool


class Accepted(TypedDict):
    score: int
    status: Status


class BoardEntry(TypedDict):
    rank: int
    name: str
    score: int
    id: int
    count: int  # of the players who sent these same moves


class ScoreCount(TypedDict):
    score: int
    players: int
    rows: int


class Board(TypedDict):
    format: int
    date: str
    level: str
    opponent: str
    closed: bool
    players: int
    histogram: list[ScoreCount]
    entries: list[BoardEntry]


class Standing(TypedDict):
    id: int
    name: str
    level: str
    score: int
    row: int | None  # the id of the board's row, which may be an earlier entry with the same moves
    status: Status
    reason: NotRequired[str]  # for a refusal
    rank: NotRequired[int]  # these four once it is verified
    players: NotRequired[int]
    rows: NotRequired[int]
    percentile: NotRequired[int]


class LostEntries(TypedDict):
    deleted: bool  # all of them, by the player
    refused: list[str]  # the days of those that failed their check, or that the host removed


class DeletedCount(TypedDict):
    deleted: int


class Seated(TypedDict):
    seat: int


class OpenedTable(Seated):
    table: str


class LeftTable(TypedDict):
    left: bool


class Version(TypedDict):
    version: int


class Progress(Version):
    state: Phase
    ply: int


class SeatedPerson(TypedDict):
    name: str
    portrait: str  # "" if they gave none
    away: bool
    relieved: bool
    ready: bool


class Phrase(TypedDict):
    number: int
    seat: int
    phrase: str


class TableState(Progress):
    """Seats are the table's own, except in `tally`, `view`, `screen` and `summary`."""

    heartbeat: float  # the seconds within which a player who is here makes a request
    seat: int
    round: int
    mode: str
    rules: dict[str, int | bool]
    opener: int
    people: list[SeatedPerson | None]
    tally: Tally
    said: Phrase | None


class DealtTable(TableState):
    seed_hash: str
    record: NotRequired[GameRecord]  # once all is over


class TableForProgram(DealtTable):
    view: dict[str, Any]  # as in the bot protocol


class FinishedRound(Recorded):
    round: int


class TableForPage(DealtTable):
    screen: Screen
    summary: Summary
    finished: NotRequired[FinishedRound]


TableAnswer: TypeAlias = TableState | TableForProgram | TableForPage


class CircleId(TypedDict):
    circle: str


class InvitationCode(TypedDict):
    invitation: str


class FoundedCircle(CircleId, InvitationCode):
    pass


class NamedCircle(CircleId):
    title: str


class Invitation(NamedCircle):
    members: int


class CircleList(TypedDict):
    circles: list[NamedCircle]


class DayScore(TypedDict):
    status: Status
    level: str
    score: int | None  # once it is verified


class WeekScore(TypedDict):
    score: int
    days: int


class Member(TypedDict):
    id: str
    name: str
    today: DayScore | None
    week: WeekScore


class CircleBoard(TypedDict):
    title: str
    invitation: str
    date: str
    monday: str
    founder: str
    you: str
    members: list[Member]


class RemovedCount(TypedDict):
    removed: int
