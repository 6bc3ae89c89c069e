"""A table of friends as it stands, and what follows from that. It knows no clock or database.

`seats`, `rounds` and `turns` have the actions that change it.
"""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, TypeAlias

from durak.engine.cards import Move
from durak.engine.errors import InputError
from durak.engine.game import Game
from durak.formats.records import GameRecord, was_resigned
from durak.match.match import Match, Setup
from durak.server.messages import Phase

from .passing import plainly_must_pass, yet_to_answer
from .people import Person, told_apart
from .shuffle import Shuffle

# What the server is to do next. `time_out` is to note that someone's time is up.
Duty: TypeAlias = Literal["move", "pass", "deal", "shuffle", "time_out"]


def plies_of(game: Game) -> list[tuple[int, Move] | None]:
    """A resignation counts, so that no two games share a ply and a late request finds its own."""
    return [*game.history, *[None] * was_resigned(game)]


class Score(NamedTuple):
    """Of one seat, in rounds."""

    won: int = 0
    lost: int = 0
    drawn: int = 0


class Round(NamedTuple):
    """A finished game or match, or the finished games of one that was called off."""

    number: int
    record: GameRecord
    players: list[Person | None]
    shuffle: Shuffle | None


@dataclass
class Table:
    match: Match  # with no games until the deal
    people: list[Person | None]  # by seat; a computer has the rest
    scores: list[Score]
    host: str = ""  # the player who opened it
    players: list[Person | None] = field(default_factory=list)  # as this round was dealt
    round: int = 0  # counts the deal and each rematch
    earlier_plies: int = 0  # of earlier rounds
    since: int = 0  # the moves of this game that came before the latest change to it
    previous: GameRecord | None = None  # the last round, by which a repeated move is known
    said: tuple[int, int, str] | None = None  # the latest phrase: its number, seat and key
    shuffle: Shuffle | None = None  # of this round
    next_shuffle: Shuffle = field(default_factory=Shuffle)
    expired_wait: str = ""  # the `wait` in which time ran out
    visitor: bool = False  # someone with no seat has the link open
    called_off: int | None = None  # the seat that ended the last round early
    outdated: bool = False  # it is stored in an earlier format
    finished: list[Round] = field(default_factory=list)  # and not yet stored, which is done apart

    @classmethod
    def opened(cls, setup: Setup, opener: Person) -> "Table":
        seats = setup.rules.seats
        people = [told_apart(opener, ()), *[None] * (seats - 1)]
        return cls(Match(setup), people, [Score()] * seats, opener.player)

    def copy(self) -> "Table":
        lists: dict[str, Any] = {
            name: value[:] for name, value in vars(self).items() if isinstance(value, list)
        }
        return replace(self, match=self.match.copy(), **lists)

    def has(self, player: str) -> bool:
        return any(person and person.player == player for person in self.people)

    def seat_of(self, player: str) -> int:
        for seat, person in enumerate(self.people):
            if person and person.player == player:
                return seat
        raise InputError("not_seated", "this player has no seat at this table")

    def mark(self, seat: int, **changes: Any) -> None:
        if person := self.people[seat]:
            self.people[seat] = replace(person, **changes)

    def mark_all(self, **changes: Any) -> None:
        for seat in range(len(self.people)):
            self.mark(seat, **changes)

    @property
    def state(self) -> Phase:
        return "waiting" if not self.match.games else "over" if self.match.over else "playing"

    @property
    def game(self) -> Game:
        if not self.match.games:
            raise InputError("not_begun", "the cards have not been dealt")
        return self.match.games[-1]

    @property
    def in_play(self) -> bool:
        return bool(self.match.games) and not self.game.over

    @property
    def ply(self) -> int:
        return self.earlier_plies + sum(len(plies_of(game)) for game in self.match.games)

    @property
    def active(self) -> dict[int, Person]:
        """By seat, the people for whom no computer is playing."""
        return {seat: one for seat, one in enumerate(self.people) if one and not one.relieved}

    @property
    def left(self) -> list[int]:
        """The seats of those who were dealt this round, and have gone for good."""
        return [seat for seat, one in enumerate(self.players) if one and not self.has(one.player)]

    def was_dealt(self, seat: int) -> bool:
        """Whether this round was dealt to the person who now has that seat."""
        now, then = self.people[seat], self.players[seat]
        return bool(now and then and now.player == then.player)

    @property
    def opener(self) -> int:
        """Whoever opened the table, or while they are away or gone, the next who is here."""
        ranks = [
            (one.away, one.player != self.host, seat) for seat, one in enumerate(self.people) if one
        ]
        return min(ranks)[-1] if ranks else 0

    @property
    def free_seat(self) -> int | None:
        """For a newcomer: an empty one, or else one where a computer plays for someone away."""
        if None in self.people:
            return self.people.index(None)
        unused = (seat for seat, one in enumerate(self.people) if one and one.away and one.relieved)
        return next(unused, None)

    def passes_for(self, seat: int) -> bool:
        """Whether the server says `done` for a seat that is asked to add a card."""
        person = self.people[seat]
        return plainly_must_pass(self.game, seat) or bool(person and person.passing != "never")

    @property
    def must_pass(self) -> bool:
        return self.in_play and bool(yet_to_answer(self.game)) and self.passes_for(self.game.mover)

    @property
    def awaited(self) -> list[int]:
        """The people who are keeping others waiting."""
        active = self.active
        if self.next_shuffle.begun:
            return []
        if self.state == "waiting":
            return [self.opener] if len(active) > 1 else []
        if self.in_play:
            return [self.game.mover] if self.game.mover in active and not self.must_pass else []
        missing = [seat for seat, one in active.items() if one.away or not one.ready]
        return missing if self.state == "playing" or len(missing) < len(active) else []

    @property
    def wait(self) -> str:
        """Names the present wait, and so changes when another begins."""
        company = 0 if self.in_play else sum(map(bool, self.people))
        return f"{self.round}/{len(self.match.games)}/{self.ply}/{company}"

    @property
    def late(self) -> list[int]:
        """Those of the awaited who are away, or whose time is up."""
        is_up, active = self.expired_wait == self.wait, self.active
        return [seat for seat in self.awaited if is_up or active[seat].away]

    def may_deal(self, seat: int) -> bool:
        return self.state == "waiting" and (seat == self.opener or bool(self.late))

    def may_call_off(self, seat: int) -> bool:
        """When another keeps them waiting, or when only computers are left to play with."""
        alone = self.active.keys() <= {seat}
        return self.state == "playing" and (alone or any(other != seat for other in self.late))

    @property
    def duty(self) -> Duty | None:
        active = self.active
        if self.next_shuffle.begun:
            return "shuffle"
        if self.must_pass:
            return "pass"
        if self.in_play and self.game.mover not in active:
            return "move"
        between_games = self.state == "playing" and not self.in_play
        if between_games and active and not any(one.away for one in active.values()):
            return "deal"
        return "time_out" if self.expired_wait != self.wait and self.awaited else None

    @property
    def turn(self) -> tuple[str, Duty | None]:
        """Changes whenever what the server was about to do is no longer to be done."""
        return self.wait, self.duty
