"""A match as the page plays it: a record, and what the player may do with it."""

from typing import NamedTuple

from durak.ai import levels, versions
from durak.formats import fields
from durak.engine.cards import DONE, Move
from durak.engine.deal import daily_date
from durak.engine.errors import InputError
from durak.engine.game import Game
from durak.formats.jsontext import Json
from durak.match.match import COMPUTER, PLAYER, Match
from durak.formats.records import replay
from durak.engine.view import view_of

KINDS = ("play", "ranked", "retry", "puzzle", "tutorial")
MAX_START = 10_000


class Sitting(NamedTuple):
    match: Match
    kind: str = "play"
    start: int = 0  # moves of the first game that were made before the player sat down

    @property
    def game(self) -> Game:
        return self.match.games[-1]

    @property
    def waiting(self) -> bool:
        """Whether the next move is made without asking the player."""
        game = self.game
        return not game.over and (game.mover == COMPUTER or game.legal == (DONE,))

    def computer_move(self) -> Move:
        setup = self.match.setup
        choose = versions.PLAYERS.get(setup.opponent or "", levels.choose)
        return choose(setup.level or "hard", view_of(self.game, COMPUTER))

    def step(self) -> None:
        if self.waiting:
            self.game.play(self.computer_move() if self.game.mover == COMPUTER else DONE)

    def undo_point(self) -> int | None:
        """How many moves came before the player's last unforced one in this game."""
        game, point = self.match.position(-1), None
        first = self.start if len(self.match.games) == 1 else 0
        for count, (seat, move) in enumerate(self.game.history):
            if seat == PLAYER and len(game.legal) > 1 and count >= first:
                point = count
            game.play(move)
        return point

    def mark_assisted(self) -> None:
        if self.kind == "ranked":
            raise InputError("ranked", "the ranked daily is played without assists")
        self.match.setup = self.match.setup._replace(assisted=True)


def _settle_opponent(match: Match) -> None:
    """Names the version that plays on, which an update may have changed."""
    setup = match.setup
    if setup.opponent in versions.PLAYERS or match.over:
        return
    date = daily_date(setup.seed)
    due = versions.version_on(date) if date else levels.VERSION
    current = due if due in versions.PLAYERS else levels.VERSION
    moved = any(seat == COMPUTER for game in match.games for seat, _ in game.history)
    match.setup = setup._replace(opponent=versions.MIXED if moved and setup.opponent else current)


def sitting_of(command: Json) -> Sitting:
    match = replay(fields.required(command, "record"))
    if not match.games:
        match.deal()
    _settle_opponent(match)
    start = 0 if command.get("start") is None else fields.whole(command, "start", 0, MAX_START)
    return Sitting(match, fields.choice(command, "kind", KINDS) or "play", start)
