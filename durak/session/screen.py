"""A session as the page draws it: the table, and what the player may do at it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from durak.engine.cards import listed
from durak.engine.events import Event, play_with_events
from durak.engine.game import Game
from durak.engine.view import View, view_of
from durak.formats.records import record_of, was_resigned
from durak.match.match import Match

from .presenter import present
from .results import ending_of, result_of, summary_of
from .session import Session

if TYPE_CHECKING:
    from .messages import Position, Reply, Screen, State, Tracker

SCREEN_FORMAT = 2  # the page drops saved screens of any other


def _position(game: Game, events: Sequence[Event], seat: int, *, offer: bool) -> Position:
    seen = [event.seen_by(seat, game.rules.seats) for event in events]
    position = present(view_of(game, seat, history=False), seen, len(game.history), offer=offer)
    if game.over:
        position["status"] = {"key": f"status.{result_of(game, seat)}"}
    return position


def _show_hands(position: Position, game: Game, seat: int) -> None:
    for place, hand in enumerate(game.hands[seat + 1 :] + game.hands[:seat], 1):
        position["seats"][place]["cards"] = game.rules.notation.names(listed(hand))


def _last_events(match: Match) -> list[Event]:
    game = match.games[-1]
    if game.outcome and was_resigned(game):
        return [Event("resign", game.outcome.duraks[0])]
    if not game.history:
        return [Event("deal", game.attacker)]
    return play_with_events(match.position(-1, len(game.history) - 1), game.history[-1][1])


def open_positions(match: Match, index: int, seat: int) -> Iterator[Position]:
    """Every position of a game, with all hands face up."""
    game, played = match.position(index), match.games[index]
    events = [Event("deal", game.attacker)]
    for entry in [*played.history, None]:
        # The last is the game as it ended, which may have been by resignation.
        position = _position(game if entry else played, events, seat, offer=False)
        _show_hands(position, game, seat)
        yield position
        events = play_with_events(game, entry[1]) if entry else []


def _state(session: Session) -> State:
    if not session.game.over:
        return "waiting" if session.waiting else "your-turn"
    return (
        "match-over" if session.match.over and session.match.setup.mode != "game" else "game-over"
    )


def _tracker(view: View) -> Tracker:
    notation, known = view.rules.notation, sum(map(view.known, range(1, view.rules.seats)))
    out, held = (notation.names(listed(cards)) for cards in (view.discards, known))
    return {"pack": list(notation.cards), "out": out, "known": held}


def screen_of(session: Session) -> Screen:
    match, game, seat, state = session.match, session.game, session.seat, _state(session)
    view = view_of(game, seat)
    position = _position(game, _last_events(match), seat, offer=state == "your-turn")
    screen: Screen = {
        **position,  # type: ignore[typeddict-item]  # mypy fears optional keys in a spread
        "format": SCREEN_FORMAT,
        "state": state,
        "game": len(match.games),
        "justDealt": len(game.history) <= session.start + 2,
        "canUndo": session.mode.allows.assists and session.undo_point() is not None,
    }
    if game.over:
        screen["ending"] = ending_of(match, seat)
        if result_of(game, seat) == "won" and not was_resigned(game):  # the durak shows their cards
            _show_hands(screen, game, seat)
    if match.setup.assisted:
        screen["tracker"] = _tracker(view)
    session.mode.adjust(screen, view, session.start)
    return screen


def reply_of(session: Session) -> Reply:
    return {
        "record": record_of(session.match),
        "screen": screen_of(session),
        "summary": summary_of(session.match, session.seat),
        "start": session.start,
    }
