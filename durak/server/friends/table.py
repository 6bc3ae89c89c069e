"""A table of friends: who sits where, and what each may do. It knows no clock or database."""

import secrets
from dataclasses import asdict, dataclass, field, replace

from durak.bots import versions
from durak.engine.cards import DONE, MORE, Move
from durak.engine.errors import InputError, bad_field
from durak.engine.game import Game
from durak.formats.jsontext import Json
from durak.formats.records import record_of, replay, was_resigned
from durak.match.match import Match, Setup, next_first
from durak.server.messages import Phase

TABLE_FORMAT = 2  # in format 1 people have no portrait


def _plies(game: Game) -> list[tuple[int, Move] | None]:
    """A resignation counts, so that no two games share a ply and a late request finds its own."""
    return [*game.history, *[None] * was_resigned(game)]


@dataclass(frozen=True)
class Person:
    player: str  # the hash of their secret
    name: str
    away: bool = False
    relieved: bool = False  # a computer plays for them until they are back
    ready: bool = False  # for the next game
    portrait: str = ""


@dataclass
class Table:
    match: Match  # with no games until the deal
    people: list[Person | None]  # by seat; a computer has the rest
    host: str = ""  # the player who opened it
    round: int = 0  # counts the deal and each rematch
    earlier_plies: int = 0  # of earlier rounds
    since: int = 0  # the moves of this game that came before the latest change to it
    results: list[list[int]] = field(default_factory=list)  # each earlier round's losing seats
    previous: Json | None = None  # the last round's record, for whoever missed its end
    said: tuple[int, int, str] | None = None  # the latest phrase: its number, seat and key

    @classmethod
    def opened(cls, setup: Setup, opener: Person) -> "Table":
        return cls(Match(setup), [opener, *[None] * (setup.rules.seats - 1)], opener.player)

    @classmethod
    def from_json(cls, data: Json) -> "Table":
        kept = {key: value for key, value in data.items() if key not in ("format", "record")}
        people = [person and Person(**person) for person in data["people"]]
        return cls(**{**kept, "match": replay(data["record"]), "people": people})

    def to_json(self) -> Json:
        data = {key: value for key, value in vars(self).items() if key != "match"}
        people = [person and asdict(person) for person in self.people]
        return {**data, "format": TABLE_FORMAT, "record": record_of(self.match), "people": people}

    def copy(self) -> "Table":
        return replace(self, match=self.match.copy(), people=self.people[:])

    @property
    def state(self) -> Phase:
        return "waiting" if not self.match.games else "over" if self.match.over else "playing"

    @property
    def game(self) -> Game:
        if not self.match.games:
            raise InputError("not_begun", "the cards have not been dealt")
        return self.match.games[-1]

    @property
    def ply(self) -> int:
        return self.earlier_plies + sum(len(_plies(game)) for game in self.match.games)

    @property
    def opener(self) -> int:
        """Who may deal: whoever opened the table, or if they have left it, the next."""
        seated = [(one.player != self.host, seat) for seat, one in enumerate(self.people) if one]
        return min(seated, default=(False, 0))[1]

    @property
    def automatic(self) -> str | None:
        """What the server is to do next: `move` for a computer, `pass`, or `deal` in a match."""
        if self.state != "playing":
            return None
        if self.game.over:
            return None if all(person.away for person in self.people if person) else "deal"
        person = self.people[self.game.mover]
        if person is None or person.relieved:
            return "move"
        # For someone who is away, a pass would show that they had no choice.
        return "pass" if self.game.legal == (DONE,) and not person.away else None

    @property
    def turn(self) -> tuple[int, int, int, str | None]:
        """Changes whenever what the server was about to do is no longer to be done."""
        return self.round, len(self.match.games), self.ply, self.automatic

    @property
    def losers(self) -> list[list[int]]:
        """Of every finished round."""
        if not self.match.over:
            return self.results
        return [*self.results, list(self.game.outcome.duraks if self.game.outcome else ())]

    def has(self, player: str) -> bool:
        return any(person and person.player == player for person in self.people)

    def seat_of(self, player: str) -> int:
        for seat, person in enumerate(self.people):
            if person and person.player == player:
                return seat
        raise InputError("not_seated", "this player has no seat at this table")

    def mark(self, seat: int, **changes: bool | str) -> None:
        if person := self.people[seat]:
            self.people[seat] = replace(person, **changes)  # type: ignore[arg-type]

    def sit(self, newcomer: Person) -> None:
        """Whoever is already seated keeps their seat and name, and may change their portrait."""
        if self.has(newcomer.player):
            if newcomer.portrait:
                self.mark(self.seat_of(newcomer.player), portrait=newcomer.portrait)
            return
        if self.state != "waiting":
            raise InputError("begun", "this table has begun")
        if None not in self.people:
            raise InputError("full", "this table is full")
        self.people[self.people.index(None)] = newcomer

    def swap_seats(self, player: str, seat: int, other: int) -> None:
        """Before the deal, the opener may change who sits where, and so who are partners."""
        self._check_opener(player)
        if self.state != "waiting":
            raise InputError("begun", "this table has begun")
        self.people[seat], self.people[other] = self.people[other], self.people[seat]

    def _check_opener(self, player: str) -> None:
        if self.seat_of(player) != self.opener:
            raise InputError("not_opener", "only whoever opened the table may do that")

    def start(self, player: str, level: str) -> None:
        self._check_opener(player)
        if self.state == "waiting":
            self.match.setup = self.match.setup._replace(level=level)
            self._new_round(None)

    def _new_round(self, first: int | None) -> None:
        setup = self.match.setup._replace(seed=secrets.token_hex(16), version=versions.newest())
        self.match, self.round = Match(setup), self.round + 1
        self.deal(first)

    def deal(self, first: int | None = None) -> None:
        self.match.deal(first=first)
        self.since = 0
        for seat in range(len(self.people)):
            self.mark(seat, ready=False)

    def play(self, moves: list[Move]) -> None:
        self.since = len(self.game.history)
        for move in moves:
            self.game.play(move)

    def _made_at(self, ply: int, count: int) -> list[tuple[int, Move] | None]:
        rounds = [replay(self.previous)] if self.previous and ply < self.earlier_plies else []
        made = [
            entry
            for match in (*rounds, self.match)
            for game in match.games
            for entry in _plies(game)
        ]
        start = len(made) - (self.ply - ply)
        return made[start : start + count] if start >= 0 else []

    def take_turn(self, player: str, ply: int, words: list[object]) -> None:
        """A lead of several cards is several moves. The same ones again change nothing."""
        seat, game = self.seat_of(player), self.game
        moves = [game.rules.notation.move(word) for word in words[:5]]
        # Any other sequence could be refused only after a draw, and so tell what would be drawn.
        if not 0 < len(moves) <= 4 or any(move < MORE for move in moves[:-1]):
            raise bad_field("move", "one move, or a lead of up to four cards", words)
        if ply != self.ply:
            if ply > self.ply or self._made_at(ply, len(moves)) != [(seat, move) for move in moves]:
                raise InputError("stale", f"the table is at ply {self.ply}, not {ply}")
            return
        if game.mover != seat and not game.over:
            raise InputError("not_your_turn", "it is another seat's turn")
        self.play(moves)

    def resign(self, player: str, ply: int) -> None:
        """`ply` tells which game was meant."""
        seat, game = self.seat_of(player), self.game
        if ply > self.ply:
            raise InputError("stale", f"the table is at ply {self.ply}, not {ply}")
        if ply >= self.ply - len(game.history) and not game.over and seat in game.seating.playing:
            game.resign(seat)

    def agree(self, player: str, ply: int | None) -> None:
        """To the next game of a match, or a rematch, which starts once all who are here agree."""
        if self.game.over and ply in (None, self.ply):
            self.mark(self.seat_of(player), ready=True)
            self.go_on_if_agreed()

    def go_on_if_agreed(self) -> None:
        here = [person for person in self.people if person and not person.away]
        if not (here and all(person.ready for person in here)):
            return None
        if not self.match.over:
            return self.deal()
        if len(here) < min(2, sum(map(bool, self.people))):
            return None  # nobody wants a rematch against an empty chair
        first = next_first(self.game)
        self.results, self.earlier_plies = self.losers, self.ply
        self.previous = dict(record_of(self.match))
        return self._new_round(first)

    def relieve(self, player: str, seat: int) -> None:
        """Before the deal this frees the seat, which only the opener may do."""
        self.seat_of(player)
        if (person := self.people[seat]) and not person.away:
            raise InputError("present", "that player is here")
        if self.state == "waiting":
            self._check_opener(player)
            self.people[seat] = None
        self.mark(seat, relieved=True)

    def come_back(self, player: str) -> None:
        self.mark(self.seat_of(player), away=False, relieved=False)
        self.go_on_if_agreed()

    def say(self, player: str, phrase: str) -> None:
        self.said = 1 + (self.said[0] if self.said else 0), self.seat_of(player), phrase

    def leave(self, player: str) -> None:
        """For good: before the deal the seat is free, and after it a computer has it."""
        self.people = [None if one and one.player == player else one for one in self.people]
        self.host = "" if self.host == player else self.host
        self.go_on_if_agreed()
