"""A match as someone in one seat plays it, with the computer in the others."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from durak.bots import versions
from durak.engine.cards import DONE, MORE, TAKE, TRANSFER, Move
from durak.engine.errors import InputError
from durak.engine.game import Game
from durak.engine.view import view_of
from durak.formats import fields
from durak.formats.records import MAX_START, replay
from durak.match.daily import daily_date
from durak.match.match import Match

from .kinds import KINDS, Kind

if TYPE_CHECKING:
    from .requests import Link, MatchInPlay


class Session(NamedTuple):
    match: Match
    kind: Kind = KINDS["play"]
    start: int = 0  # moves of the first game that were made before the player sat down
    seat: int = 0
    auto_take: bool = False  # when nothing beats
    auto_ending: bool = False  # once the talon is gone, every move that leaves no real choice
    asked: bool | None = None  # at a table of friends, the server says whether the seat is to move

    @property
    def game(self) -> Game:
        return self.match.games[-1]

    @property
    def is_out(self) -> bool:
        return self.seat not in self.game.seating.playing

    def _forced_move(self, game: Game) -> Move | None:
        """The player's move, if it is to be made without asking."""
        if game.legal == (DONE,) or (self.auto_take and game.legal == (TAKE,)):
            return game.legal[0]
        if not self.auto_ending or game.talon:
            return None
        # With nobody else left to play for, a last card that can go out should.
        last_card = game.hands[self.seat].bit_count() == 1 and len(game.seating.playing) == 2
        goes_out = last_card and game.legal[0] < TAKE and game.legal[-1] < TRANSFER
        return game.legal[0] if goes_out or len(game.legal) == 1 else None

    @property
    def waiting(self) -> bool:
        """Whether the next move is made without asking the player."""
        game = self.game
        if self.asked is not None:
            return not game.over and not self.asked
        return not game.over and (game.mover != self.seat or self._forced_move(game) is not None)

    def computer_move(self) -> Move:
        setup, game = self.match.setup, self.game
        version = setup.version if setup.version in versions.VERSIONS else None
        return versions.choose(setup.level_at(game.mover), view_of(game, game.mover), version)

    def step(self) -> None:
        """Up to the next move worth showing. No pass has a pause, which would tell a forced one."""
        game = self.game
        while self.waiting:
            forced = self._forced_move(game) if game.mover == self.seat else None
            move = self.computer_move() if forced is None else forced
            game.play(move)
            if move < MORE and not (move == DONE and game.table):
                break

    def play(self, move: Move) -> None:
        game = self.game
        if game.mover != self.seat and not game.over:
            raise InputError("not_your_turn", "it is another seat's turn")
        game.play(move)

    def resign(self) -> None:
        if not self.kind.allows.resigning:
            raise InputError("no_resigning", "the guided game cannot be resigned")
        if not (self.game.over or self.is_out):
            self.game.resign(self.seat)

    def undo_point(self) -> int | None:
        """How many moves came before the player's last unforced one in this game."""
        game, point = self.match.position(-1), None
        first = self.start if len(self.match.games) == 1 else 0
        for count, (seat, move) in enumerate(self.game.history):
            chose = seat == self.seat and len(game.legal) > 1 and not game.leading
            if chose and count >= first and self._forced_move(game) is None:
                point = count
            game.play(move)
        return point

    def mark_assisted(self) -> None:
        if not self.kind.allows.assists:
            raise InputError("no_assists", "this game is played without assists")
        if not self.match.setup.assisted:
            finished = sum(game.over for game in self.match.games)
            self.match.setup = self.match.setup._replace(assisted=True, unaided=finished)


def _settle_version(match: Match, seat: int) -> None:
    """A match keeps its version, unless this release lacks it: then the match is `mixed`."""
    setup = match.setup
    if setup.version in versions.VERSIONS or match.over:
        return
    date = daily_date(setup.seed)
    due = versions.version_on(date) if date else versions.newest()
    moved = any(by != seat for game in match.games for by, _ in game.history)
    match.setup = setup._replace(version=versions.MIXED if moved and setup.version else due)


def kind_of(command: Link | MatchInPlay) -> Kind:
    return KINDS[fields.choice(command, "kind", tuple(KINDS)) or "play"]


def session_of(command: MatchInPlay) -> Session:
    match = replay(command["record"])
    if not match.games:
        match.deal()
    start = fields.optional_whole(command, "start", 0, MAX_START) or 0
    seat = fields.optional_whole(command, "seat", 0, match.setup.rules.seats - 1) or 0
    _settle_version(match, seat)
    kind = kind_of(command)
    auto_take = kind.allows.automatic and command.get("autoTake", False)
    auto_ending = kind.allows.automatic and command.get("autoEnding", False)
    return Session(match, kind, start, seat, auto_take, auto_ending)
