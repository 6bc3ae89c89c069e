"""The commands that need the coach: hints, puzzles and other ways to play a deal again."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, cast

from durak.bots.versions import VERSIONS, choose
from durak.coach.analysis import analyse
from durak.coach.estimates import is_unsure
from durak.coach.puzzles import MOST_PUZZLES, puzzle_of
from durak.coach.reasons import in_favour
from durak.engine.errors import InputError
from durak.engine.view import view_of
from durak.formats import fields
from durak.formats.records import record_of
from durak.match.match import Match

from .commands import show
from .links import date_of
from .results import summary_of
from .reviewing import attempt, chosen_game, digest, explain, frames, overview, review
from .session import session_of

if TYPE_CHECKING:
    from .messages import Hint, Reason, Recorded, Reply
    from .requests import ChosenPuzzle, MatchInPlay, Retry


def hint(command: MatchInPlay) -> Hint:
    """The page asks for it only once the record is marked as assisted."""
    session = session_of(command)
    session.mark_assisted()
    view = view_of(session.game, session.seat)
    if not view.legal:
        raise InputError("not_your_turn", "there is no move to suggest")
    best, notation = (ranking := analyse(view))[0], view.rules.notation
    return {
        "move": notation.name(best.move),
        "reason": cast("Reason", in_favour(view, best, ranking).message(notation)),
        "unsure": is_unsure(view.rules) and not best.exact,
    }


def retry(command: Retry) -> Reply:
    """A new, unranked record that goes on from a position. In a puzzle, open hands are no help."""
    source, index = chosen_game(command)
    ply = fields.whole(command, "ply", 0, len(source.games[index].history))
    puzzle = command.get("puzzle", False)
    level, number = "hard" if puzzle else source.setup.level, source.setup.number + index
    level = level or ("hard" if source.setup.guessed else None)  # or it would pass for a person
    setup = source.setup._replace(length="game", level=level, number=number, start=ply)
    match = Match(
        setup._replace(version=None, assisted=not puzzle, unaided=0, names=(), portraits=())
    )
    match.begin(source.deals[index])
    match.games[0] = source.position(index, ply)
    return show({"record": record_of(match), "kind": "puzzle" if puzzle else "retry", "start": ply})


def puzzle(command: ChosenPuzzle) -> Reply:
    match = puzzle_of(fields.optional_whole(command, "number", 1, MOST_PUZZLES) or date_of(command))
    start = len(match.games[0].history)
    return show({"record": {**record_of(match), "start": start}, "kind": "puzzle", "start": start})


def play_as_hard(command: MatchInPlay) -> Recorded:
    """Hard plays on from the player's seat, up to and including one move that takes thought."""
    session = session_of(command)
    match = session.match
    version = match.setup.version if match.setup.version in VERSIONS else None
    while not match.over:
        game = match.deal() if session.game.over else session.game
        slow = len(game.legal) > 1 and len(game.talon) <= 4
        mine, view = game.mover == session.seat, view_of(game, game.mover)
        game.play(choose("hard", view, version) if mine else session.computer_move())
        if slow:
            break
    return {"record": record_of(match), "summary": summary_of(match, session.seat)}


COACH_HANDLERS: dict[str, Callable[[Any], Mapping[str, Any]]] = {
    handler.__name__: handler
    for handler in (
        hint,
        retry,
        puzzle,
        play_as_hard,
        frames,
        review,
        digest,
        overview,
        explain,
        attempt,
    )
}
