"""What the coach may be asked about: a view, a record or a remembered position."""

from durak.engine.errors import InputError, quoted
from durak.engine.game import Game
from durak.engine.view import View, view_of
from durak.formats.jsontext import Json
from durak.formats.position import SetUp, parse_position
from durak.formats.records import replay
from durak.match.match import Match

from .protocol import parse_view

# One of these is enough, so that a broken view or record is refused as what it was meant to be.
_VIEW_KEYS = ("hand_shown", "opponent_shown", "counts", "shown")
_RECORD_KEYS = ("games", "seed", "mode")


def movers_view(game: Game) -> View:
    if game.over:
        raise InputError("over", "the game is over, so there is no move to analyse")
    return view_of(game, game.mover)


def _of_record(match: Match) -> View:
    if not match.games:
        raise InputError("no_games", "the record holds no game")
    try:
        view = movers_view(game := match.games[-1])
        match.check_movers_hand(game)
    except InputError as error:
        raise error.within(f"game {len(match.games)}") from None
    return view


def key_warning(data: Json) -> str | None:
    """A remembered position is typed by hand, and a misspelt key would make it another."""
    if "hand" not in data or any(key in data for key in _VIEW_KEYS):
        return None
    stray = [key for key in data if key not in SetUp.__annotations__]
    return f"the key {quoted(stray[0])} is unknown, and was ignored" if stray else None


def parse_question(data: Json) -> View:
    """The view of the seat to move."""
    if "hand" not in data and any(key in data for key in _RECORD_KEYS):
        return _of_record(replay(data))
    if "hand" not in data and "saves" in data:
        raise InputError("is_backup", "this is a backup, not a position: import it in Settings")
    return parse_view(data) if any(key in data for key in _VIEW_KEYS) else parse_position(data)
