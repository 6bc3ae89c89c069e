"""The public interface, in which cards and moves are text. docs/python.md has examples."""

import json
import os
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from .bots import versions
from .engine import game as games
from .engine import view as views
from .engine.cards import listed
from .engine.errors import InputError, bad_field
from .engine.notation import SUITS
from .engine.outcome import Outcome
from .engine.rules import CLASSIC, Rules
from .formats import fields, lines, records
from .formats.jsontext import Json, read_object
from .formats.views.protocol import parse_view, view_to_json
from .formats.views.questions import key_warning, movers_view, parse_question
from .match import match as matches


def _require(name: str, value: object, *kinds: type) -> None:
    if not isinstance(value, kinds):
        raise bad_field(name, " or ".join(kind.__name__ for kind in kinds), value)


def _as_bytes(text: str | bytes) -> bytes:
    """A lone surrogate is kept as it is, for the reader to refuse."""
    return text.encode(errors="surrogatepass") if isinstance(text, str) else text


class View:
    """What one seat may know. Seats are numbered clockwise from it, so that it is seat 0."""

    def __init__(self, view: views.View) -> None:
        name, names = view.rules.notation.name, view.rules.notation.names
        self._view = view
        self.rules: Rules = view.rules
        self.hand: list[str] = names(listed(view.hand))
        self.legal: list[str] = names(view.legal)
        self.counts: list[int] = list(view.counts)
        self.shown: list[list[str]] = [names(listed(cards)) for cards in view.shown]
        self.attacker: int = view.attacker
        self.defender: int = view.defender
        self.trump: str = SUITS[view.trump]
        self.turned: str | None = name(view.turned) if view.talon_count else None
        self.talon_count: int = view.talon_count
        self.attacks: list[str] = names(view.attacks)
        self.defences: list[str] = names(view.defences)
        self.discards: list[str] = names(listed(view.discards))
        self.taking: bool = view.taking
        self.limit: int = view.limit
        self.history: list[tuple[int, str]] = [(seat, name(move)) for seat, move in view.history]

    @classmethod
    def from_json(cls, line: str | bytes) -> "View":
        """From one line of the bot protocol, in either format."""
        _require("line", line, str, bytes)
        return cls(parse_view(read_object(_as_bytes(line), finite=False)))

    def __repr__(self) -> str:
        return f"View.from_json({self.to_json()!r})"

    def to_json(self) -> str:
        """As one line of the bot protocol, in format 2."""
        return json.dumps(view_to_json(self._view, 2))


def _new_match(length: str, seed: str | None, rules: Rules, game: dict[str, Any]) -> matches.Match:
    _require("rules", rules, Rules)
    if seed is None and game.get("deck") is None:
        seed = os.urandom(8).hex()
    record = {"format": 2, "mode": length, "seed": seed, "rules": rules._asdict()}
    return records.replay({**record, "games": [game] if length == "game" else []})


class Game:
    """One game at any table, dealt from a seed, from a deck, or else at random."""

    def __init__(
        self,
        seed: str | None = None,
        rules: Rules = CLASSIC,
        *,
        deck: Sequence[str] | None = None,
        first: int | None = None,
    ) -> None:
        cards = list(deck) if isinstance(deck, tuple) else deck
        self._match, self._index = (
            _new_match("game", seed, rules, {"deck": cards, "first": first}),
            0,
        )

    @classmethod
    def _within(cls, match: matches.Match, index: int) -> "Game":
        game = cls.__new__(cls)
        game._match, game._index = match, index
        return game

    @property
    def _game(self) -> games.Game:
        return self._match.games[self._index]

    @property
    def rules(self) -> Rules:
        return self._game.rules

    @property
    def mover(self) -> int | None:
        return None if self.over else self._game.mover

    @property
    def legal(self) -> list[str]:
        return self.rules.notation.names(self._game.legal)

    @property
    def moves(self) -> list[str]:
        return self.rules.notation.names(move for _, move in self._game.history)

    @property
    def over(self) -> bool:
        return self._game.over

    @property
    def outcome(self) -> Outcome | None:
        return self._game.outcome

    def play(self, move: str) -> None:
        self._game.play(self.rules.notation.move(move))

    def __repr__(self) -> str:
        return (
            f"<Game after {len(self.moves)} moves: {self.outcome or f'seat {self.mover} to move'}>"
        )

    def view(self, seat: int | None = None) -> View:
        """That seat's, or else the mover's."""
        if seat is not None and not (isinstance(seat, int) and 0 <= seat < self.rules.seats):
            raise bad_field("seat", f"from 0 to {self.rules.seats - 1}", seat)
        return View(views.view_of(self._game, self._game.mover if seat is None else seat))

    def copy(self) -> "Game":
        """As a single game, apart from any match."""
        setup, deal = self._match.setup, self._match.deals[self._index]
        alone = matches.Match(setup._replace(length="game", number=setup.number + self._index))
        alone.deals = [deal._replace(own_first=deal.own_first or self._index > 0)]
        alone.games = [self._game.copy()]
        return Game._within(alone, 0)

    def record(self) -> str:
        """Of this game alone, as JSON."""
        return json.dumps(records.record_of(self.copy()._match))


class Match:
    """Games for two, until one seat has won three. A record of one game is read as a match too."""

    def __init__(self, seed: str | None = None, rules: Rules = CLASSIC) -> None:
        self._match = _new_match("match", seed, rules, {})

    @classmethod
    def read(cls, record: str | bytes | Mapping[str, Any]) -> "Match":
        """Replays a record, given as JSON or as what it parses to."""
        _require("record", record, str, bytes, Mapping)
        parsed = record if isinstance(record, Mapping) else records.parse_record(_as_bytes(record))
        match = cls.__new__(cls)
        match._match = records.replay(dict(parsed))
        return match

    @property
    def games(self) -> list[Game]:
        return [Game._within(self._match, index) for index in range(len(self._match.games))]

    @property
    def wins(self) -> list[int]:
        return self._match.wins

    @property
    def score(self) -> int:
        """Seat 0's."""
        return self._match.score()

    @property
    def over(self) -> bool:
        return self._match.over

    def deal(self) -> Game:
        self._match.deal()
        return self.games[-1]

    def record(self) -> str:
        return json.dumps(records.record_of(self._match))


def choose(view: View, level: str = "hard", opponent: str | None = None) -> str:
    """The move of a level, in the newest version of the computer or in the one named."""
    _require("view", view, View)
    _require("level", level, str)
    if opponent is not None:
        _require("opponent", opponent, str)
    if not view.legal:
        raise InputError("not_your_turn", "this seat is not to move")
    return view.rules.notation.name(versions.choose(level, view._view, opponent))


def checked_effort(effort: int | None) -> int:
    from .coach.analysis import FULL_EFFORT, USUAL_EFFORT

    asked = fields.optional_whole({"effort": effort}, "effort", 0, FULL_EFFORT)
    return USUAL_EFFORT if asked is None else asked


def _view_to_analyse(position: Json | View | Game) -> views.View:
    if isinstance(position, Game):
        return movers_view(position._game)
    if isinstance(position, View):
        if not position._view.legal:
            raise InputError("not_your_turn", "this seat is not to move")
        return position._view
    return parse_question(position)


def analyse(
    position: Mapping[str, Any] | str | bytes | View | Game, effort: int | None = None
) -> dict[str, Any]:
    """Every legal move, best first. JSON may be of a view, a record or a remembered position."""
    # Imported here, so that a bot which never asks the coach starts without it.
    from .coach.english import sentence
    from .coach.guesses import unplaced
    from .coach.ranking import ranked_moves

    _require("position", position, Mapping, str, bytes, View, Game)
    if isinstance(position, str | bytes):
        position = read_object(_as_bytes(position), finite=False)
    asked = dict(position) if isinstance(position, Mapping) else position
    view = _view_to_analyse(asked)
    moves = ranked_moves(view, checked_effort(effort))
    answer = {
        "moves": [{**one, "reason": sentence(one["reason"])} for one in moves],
        "guessed": unplaced(view) > 0,
    }
    warning = isinstance(asked, dict) and key_warning(asked)
    return {**answer, "warning": warning} if warning else answer


def run_bot(bot: Callable[[View], str]) -> None:
    """Speaks the bot protocol on standard input and output, until the input ends."""
    if not callable(bot):
        raise bad_field("bot", "a function from a view to a move", bot)
    lines.answer_views(lambda view: view.rules.notation.move(bot(View(view))))
