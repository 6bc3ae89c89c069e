"""What the routes under /api answer. The page's types are generated from these."""

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

from durak.formats.records import GameRecord
from durak.session.messages import Recorded, Screen, SeedParts, Summary, Tally

Status: TypeAlias = Literal["pending", "verified", "refused"]
Phase: TypeAlias = Literal["waiting", "playing", "over"]
# Of a seat that may add cards: it is asked now, may be asked later, or passes for this bout.
Adding: TypeAlias = Literal["asked", "later", "passing"]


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


class Renamed(TypedDict):
    name: str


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
    portrait: str
    away: bool
    relieved: bool
    ready: bool


class Phrase(TypedDict):
    number: int
    seat: int
    phrase: str


class SeatCode(TypedDict):
    code: str
    seconds: int  # for which it is good


class TableInvitation(TypedDict):
    mode: str
    rules: dict[str, int | bool]
    opener: int
    people: list[SeatedPerson | None]
    refusal: str | None  # the code of the error that sitting down would get


class NextShuffle(TypedDict):
    commitment: str  # the hash of the server's secret
    pledge: str  # this seat's
    pledges: list[str] | None  # everyone's, once the deal is asked for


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
    awaited: list[int]
    late: list[int]  # those of the awaited for whom the others need not wait
    may_deal: bool
    may_call_off: bool
    called_off: int | None  # the seat that ended the last round early
    visitor: bool  # someone who could take a seat has the link open
    shuffle: NextShuffle


class DealtTable(TableState):
    seed_hash: str
    left: list[int]  # the seats of those who were dealt this round and have gone
    adding: Adding | None
    record: NotRequired[GameRecord]  # these two once all is over
    seed_parts: NotRequired[SeedParts | None]


class TableForProgram(DealtTable):
    view: dict[str, Any]  # as in the bot protocol


class FinishedRound(Recorded):
    round: int
    seed_parts: SeedParts | None


class ListedRound(TypedDict):
    table: str
    round: int
    ended: float


class RoundList(TypedDict):
    rounds: list[ListedRound]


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
    week_by_level: dict[str, WeekScore]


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
