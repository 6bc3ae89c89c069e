"""What Python sends to the page. The page's types are generated from these.

Cards and moves are in their notation, and seats are numbered from the viewer, who is 0. Making
these classes is slow, so the session imports them for the type checker only.
"""

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

from durak.engine.events import Kind
from durak.formats.backups import Profile, StoredSave
from durak.formats.position import SetUp
from durak.formats.records import GameRecord

Result: TypeAlias = Literal["won", "lost", "drawn"]
State: TypeAlias = Literal["your-turn", "waiting", "game-over", "match-over"]
Role: TypeAlias = Literal["attacker", "defender", "other", "out", "durak"]
Method: TypeAlias = Literal["estimated", "played_out", "proved"]
Onward: TypeAlias = Literal[
    "next", "another", "rematch", "agree", "retry", "puzzles", "first_game", "home"
]


class Message(TypedDict):
    """A sentence, as the key of a text and what fills its blanks."""

    key: str
    card: NotRequired[str]
    attack: NotRequired[str]
    seat: NotRequired[int]  # whose name fills the blank `name`
    count: NotRequired[int]
    pack: NotRequired[int]
    seats: NotRequired[int]
    limit: NotRequired[int]
    wins: NotRequired[str]
    rule: NotRequired[str]
    field: NotRequired[str]
    text: NotRequired[str]
    detail: NotRequired[str]  # the error in English
    save: NotRequired[int]  # these three say where an error is
    game: NotRequired[int]
    move: NotRequired[int]


class TableEvent(TypedDict):
    kind: Kind
    seat: int
    cards: list[str]
    size: int


class Seat(TypedDict):
    level: str
    count: int
    role: Role
    partner: bool
    throwsIn: NotRequired[bool]  # of a seat that neither attacks nor defends
    name: NotRequired[str]  # of a person, who has no level
    portrait: NotRequired[str]  # likewise
    cards: NotRequired[list[str]]  # those that the viewer may see, which may not be all
    says: NotRequired[str]


class Plays(TypedDict, total=False):
    """The move that each way of putting a card down makes."""

    play: str
    transfer: str
    meaning: str  # of `play`
    ahead: dict[str, str]  # what may be chosen ahead once it is played


class Refusals(TypedDict, total=False):
    play: Message
    transfer: Message


class Button(TypedDict):
    move: str
    label: str


class Position(TypedDict):
    hand: list[str]
    seats: list[Seat]
    mover: int | None
    attacks: list[str]
    defences: list[str]
    toBeat: str | None
    taking: bool
    trump: str
    turned: str | None
    talonCount: int
    discardCount: int
    legal: list[str]
    plays: dict[str, Plays]  # by card
    leads: list[str]  # of several cards
    why: dict[str, Refusals]  # by card
    buttons: list[Button]
    status: Message
    aside: NotRequired[Message]
    events: list[TableEvent]  # what the latest moves did
    ply: int


class Tracker(TypedDict):
    pack: list[str]
    out: list[str]
    known: list[list[str]]  # by seat


class Bout(TypedDict):
    number: int
    attacker: int
    defender: int
    took: bool
    size: int
    attacks: list[str]
    defences: list[str]


class Ending(TypedDict):
    title: Message
    how: Message
    cards: list[str]  # that the durak is left with
    epaulettes: list[str]
    wearer: int | None  # of the epaulettes
    lesson: NotRequired[Message]
    standIns: NotRequired[list[int]]  # by seat, how many moves a computer made for a person
    onward: Onward
    nextFirst: int | None  # who starts the next game of a run


class Nudge(TypedDict):
    """For a beginner who hesitates."""

    move: str
    words: Message


class Screen(Position):
    format: int
    state: State
    game: int
    since: int  # the ply that its events start from
    justDealt: bool
    canUndo: bool
    canSkip: bool
    ahead: dict[str, str]  # the cards that may be chosen before the turn comes, with their meanings
    bouts: list[Bout]
    news: NotRequired[list[Message]]
    nudge: NotRequired[Nudge]
    tracker: NotRequired[Tracker]
    ending: NotRequired[Ending]


class GameResult(TypedDict):
    outcome: Result
    resigned: bool
    left: list[int]
    counted: int
    points: int
    number: int
    first: int
    duraks: list[int]
    standIns: NotRequired[list[int]]  # by seat, how many of a person's moves a computer made


class Summary(TypedDict):
    """What results, statistics and lists need to know of a match. Saves store it."""

    mode: str
    level: str
    levels: list[str]  # from seat 1 on, if they are not all `level`
    date: str | None
    rules: dict[str, int | bool]
    assisted: bool
    mixed: bool  # the computer's version changed on the way
    wins: list[int]
    score: int
    bonus: int
    begun: bool  # the player has made a move
    over: bool
    calledOff: NotRequired[bool]
    results: list[GameResult]


class ReasonPart(TypedDict):
    key: str
    card: NotRequired[str]
    other: NotRequired[str]
    count: int


class Reason(TypedDict):
    """Sentences, any of which may name the two moves."""

    better: str
    played: str
    parts: list[ReasonPart]


class Hint(TypedDict):
    move: str
    reason: Reason
    unsure: bool


class Recorded(TypedDict):
    record: GameRecord
    summary: Summary
    warning: NotRequired[Message]


class Reply(Recorded):
    screen: Screen
    start: int


class Frames(TypedDict):
    frames: list[Position]  # with offers wherever seat 0 made a move, but nothing to choose ahead
    moves: list[str]
    unsure: bool
    deck: list[str]  # the seed's, or else the record's own. None of it, if it is partly a guess.
    seat: int | None  # the player's in the seed's deal, if the deck is the seed's
    standIns: list[int]  # the plies at which a computer moved for a person


class Verdict(TypedDict):
    played: str
    best: str
    before: float
    after: float
    margin: float  # of the difference between those two
    method: Method  # by which `after` was found
    exact: bool
    grade: str
    unsure: bool  # the move might be as good as the best
    loss: float  # as the grade counts it
    merit: list[float]  # accuracy and weight
    reason: Reason | None


class Explanation(TypedDict):
    good: bool
    reason: Reason | None


class Attempt(TypedDict):
    position: Position
    played: str  # in the game
    verdict: NotRequired[Verdict]
    reason: NotRequired[Reason]  # of a good move, against the one in the game if that was a fault
    frames: list[Position]  # of the line, in a solved ending


class Note(TypedDict):
    ply: int
    verdict: NotRequired[Verdict]
    stage: NotRequired[str]
    habit: NotRequired[str]  # of a fault
    slips: NotRequired[list[float]]  # what the move gave up, and then what each opponent's would
    dealLuck: float
    drawLuck: float


class ReviewStep(TypedDict):
    note: Note | None
    next: int | None  # the ply to go on from
    progress: float


class Digest(TypedDict):
    accuracy: float | None
    weight: float
    dealLuck: float
    drawLuck: float
    turningPoint: int
    missedWins: list[int]
    stages: dict[str, list[float]]  # accuracy and weight
    slips: NotRequired[list[float]]  # the notes', summed
    choices: NotRequired[int]  # how many notes have them
    reviewed: NotRequired[int]  # how many moves, if the game was too long to look at them all


class Overview(TypedDict):
    """Of several games together."""

    accuracy: float | None
    playedLike: str | None  # an opponent's id
    dealLuck: float  # in a game, on average
    drawLuck: float
    stages: dict[str, float | None]  # the accuracy in each


class BoardLine(TypedDict):
    line: list[str]  # see board/line.py


class OpenedPosition(BoardLine):
    position: SetUp


class LinkedPosition(SetUp):
    then: NotRequired[str]  # a line to play from it


class BoardScreen(TypedDict):
    position: Position
    # "move" if the mover's hand is known, "card" if it is not, and "draw" for what seat 0 drew
    asks: Literal["move", "card", "draw", "nothing"]
    pack: list[str]
    plays: dict[str, Plays]  # by card, what another seat may do
    buttons: list[Button]  # likewise
    drawable: list[str]
    guess: list[str]  # as many of those as were drawn
    guessedDraw: bool  # somewhere in the line
    link: NotRequired[LinkedPosition]  # of a line from a position


class RankedMove(TypedDict):
    move: str
    chance: float
    margin: float
    exact: bool
    method: Method
    grade: str
    unsure: bool
    reason: Reason


class RankedMoves(TypedDict):
    moves: list[RankedMove]
    firm: bool  # these are the figures of a review, or better ones
    next: int | None  # the effort that could firm them up
    guessesHands: bool
    guessedDiscards: int
    unsure: bool  # of this kind of table


class ImportedSave(StoredSave):
    summary: Summary


class Imported(TypedDict):
    saves: list[ImportedSave]
    settings: dict[str, Any]
    profile: Profile | None
    challenges: list[str]


class SeedParts(TypedDict):
    secret: str  # the server's
    parts: list[str]  # the devices'


class DealCheck(TypedDict):
    fairness: Literal["shared", "fixed", "changed"]


class Name(TypedDict):
    name: str


class Tally(TypedDict):
    won: int
    lost: int
    drawn: int
    caps: list[int]  # how often each seat was the durak


class Failure(TypedDict):
    """The answer to any command that could not be carried out."""

    error: Message
    needs: NotRequired[str | None]  # the wheel that was missing
    removed: NotRequired[bool]  # the small interpreter lacks a module that was needed
