"""The commands of the analysis board, and of entering a game with real cards."""

from __future__ import annotations

from binascii import a2b_base64
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, cast

from durak.bots.versions import ALL_LEVELS
from durak.coach.analysis import FULL_EFFORT, USUAL_EFFORT, next_effort
from durak.coach.estimates import is_unsure
from durak.coach.guesses import unplaced
from durak.coach.ranking import ranked_moves
from durak.engine.cards import listed
from durak.engine.errors import InputError
from durak.engine.view import view_of
from durak.formats import fields
from durak.formats.jsontext import read_object
from durak.formats.position import position_of
from durak.formats.records import record_of
from durak.formats.views.questions import parse_question
from durak.session import offers
from durak.session.commands import show
from durak.session.results import summary_of
from durak.session.reviewing import chosen_game
from durak.session.screen import known_position

from .line import Line
from .starts import from_record, line_of

if TYPE_CHECKING:
    from durak.session.messages import (
        BoardLine,
        BoardScreen,
        LinkedPosition,
        OpenedPosition,
        RankedMove,
        RankedMoves,
        Recorded,
        Reply,
    )
    from durak.session.requests import ChosenGame, File, OnBoard, PlayOn, ToRank


def read_position(command: File) -> OpenedPosition:
    """A bot's view for two is read too, but for its history."""
    data = read_object(a2b_base64(command["file"]))
    if (view := parse_question(data)).rules.seats != 2:
        raise InputError("for_two", "a position is for two seats: give a record")
    steps = fields.words(data, "then") if data.get("then") else []
    return {"position": position_of(view), "line": list(map(str, steps))}


def recorded_line(command: ChosenGame) -> BoardLine:
    """A game's moves as steps."""
    match, index = chosen_game(command)
    line, steps = from_record(match, index), []
    for _, move in match.games[index].history:
        line.move(move)
        drawn = listed(line.unnamed_draw)
        line.name_draw(drawn)
        steps.append("=".join(match.setup.rules.notation.names((move, *drawn))))
    return {"line": steps}


def _link(line: Line, command: OnBoard) -> LinkedPosition:
    """Only a seat that is to move and whose hand is known has a position of its own."""
    if line.game.over or line.game.leading or line.unnamed_draw or not line.knows_mover:
        position = {**command["position"], "then": " ".join(command["line"])}
        return cast("LinkedPosition", position)
    return cast("LinkedPosition", position_of(line.movers_view()))


def board(command: OnBoard) -> BoardScreen:
    line = line_of(command)
    game, names, drawn = line.game, line.game.rules.notation.names, line.unnamed_draw
    moves = line.possible_moves() if game.mover and not drawn else ()
    theirs = view_of(game, game.mover, history=False)._replace(legal=moves)
    screen: BoardScreen = {
        "position": known_position(line.match, game, line.events, line.unknown),
        "asks": "move" if line.knows_mover else "card",
        "pack": list(game.rules.notation.cards),
        "plays": offers.plays(theirs, live=False),
        "buttons": offers.buttons(theirs),
        "drawable": names(listed(line.unknown if drawn else 0)),
        "guess": names(listed(drawn)),
        "guessedDraw": line.has_guessed_draw,
    }
    if drawn or game.over:
        screen["asks"] = "draw" if drawn else "nothing"
    if "position" in command and "first" not in command:
        screen["link"] = _link(line, command)
    return screen


def rank(command: ToRank) -> RankedMoves:
    view, effort = line_of(command).movers_view(), fields.whole(command, "effort", 0, FULL_EFFORT)
    more = next_effort(view, effort)
    others = range(1, view.rules.seats)
    return {
        "moves": cast("list[RankedMove]", ranked_moves(view, effort)),
        "firm": more is None or more > USUAL_EFFORT,
        "next": more,
        "guessesHands": view.talon_count > 2
        or any(view.known(seat).bit_count() < view.counts[seat] for seat in others),
        "guessedDiscards": unplaced(view),
        "unsure": is_unsure(view.rules),
    }


def play_on(command: PlayOn) -> Reply:
    """A new record, in which the stand-ins have become the cards."""
    match = line_of(command, command["seed"]).match
    if match.over:
        raise InputError("over", "the game is over")
    start, level = len(command["line"]), fields.choice(command, "level", ALL_LEVELS)
    # The earlier moves of a real game were still made with other cards than these.
    guessed = match.setup.guessed and match.deals[0].position is None
    setup = match.setup._replace(level=level, levels=(), version=None, names=(), portraits=())
    match.setup = setup._replace(assisted=True, unaided=0, start=start, guessed=guessed)
    return show({"record": record_of(match), "kind": "play_on", "start": start})


def entered(command: OnBoard) -> Recorded:
    """The record of a game with real cards, as far as it has been entered."""
    line = line_of(command)
    if line.unnamed_draw:
        raise InputError("unnamed_draw", "the cards that were drawn have not been named")
    return {"record": record_of(line.match), "summary": summary_of(line.match)}


BOARD_HANDLERS: dict[str, Callable[[Any], Mapping[str, Any]]] = {
    handler.__name__: handler
    for handler in (read_position, recorded_line, board, rank, play_on, entered)
}
