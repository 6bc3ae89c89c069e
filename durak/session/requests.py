"""What the page sends to Python, beside the command's name in `do`.

The page's types are generated from these and from each handler's signature. Like `messages`, this
module is imported for the type checker only.
"""

from typing import NotRequired, TypedDict

from durak.formats.position import SetUp
from durak.formats.records import GameRecord

from .messages import Digest, Note, SeedParts


class Link(TypedDict, total=False):
    """A link's parameters, unchecked. One that should be a number is text if it is not."""

    kind: str
    mode: str
    level: str
    levels: str
    seed: str
    date: str
    rules: str
    seats: int | str
    pack: int | str
    number: int | str
    first: int | str


class MatchInPlay(TypedDict):
    record: GameRecord
    kind: NotRequired[str]
    start: NotRequired[int]  # moves of the first game that were made before the player sat down
    seat: NotRequired[int]
    autoTake: NotRequired[bool]
    autoEnding: NotRequired[bool]


class ChosenMove(MatchInPlay):
    move: str  # a lead of several cards is several moves, with spaces between


class ChosenPuzzle(TypedDict, total=False):
    number: int | str
    date: str


class ChosenGame(TypedDict):
    record: GameRecord
    game: int  # from 1


class ReviewedGame(ChosenGame):
    start: NotRequired[int]


class ReviewFrom(ReviewedGame):
    ply: NotRequired[int]


class ReviewNotes(ReviewedGame):
    notes: list[Note]


class Digests(TypedDict):
    digests: list[Digest]


class ChosenPosition(ChosenGame):
    ply: int


class Retry(ChosenPosition):
    puzzle: NotRequired[bool]


class TriedMove(ChosenPosition):
    move: NotRequired[str]
    reveal: NotRequired[bool]


class OnBoard(TypedDict):
    """A line that starts from a position, or from the beginning of a record's game."""

    line: list[str]
    position: NotRequired[SetUp]
    first: NotRequired[int]  # who attacks, if the position is the deal of a game with real cards
    record: NotRequired[GameRecord]
    game: NotRequired[int]


class ToRank(OnBoard):
    effort: int


class PlayOn(OnBoard):
    level: str
    seed: str  # that places a position's unknown cards


class FinishedGames(TypedDict):
    seats: int
    duraks: list[list[int]]  # of each game


class SeenPosition(TypedDict):
    game: int  # from 1
    ply: int
    cards: str  # the hand, the turned card, the attacks and the defences, with commas between


class Contribution(TypedDict):
    """What a device knew as it gave its part of a seed."""

    commitment: str
    pledges: list[str]
    part: str
    seat: int


class FinishedDeal(TypedDict):
    """A round with friends as the server tells it, and what a device saw of it in play."""

    record: GameRecord
    seedParts: SeedParts | None
    seat: int
    hash: str
    positions: list[SeenPosition]
    contribution: NotRequired[Contribution]


class File(TypedDict):
    file: str  # in base64
