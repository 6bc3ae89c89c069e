"""A session as the page draws it: the table, and what the player may do at it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from durak.engine.cards import DONE, Cards, Move, listed
from durak.engine.events import Event, play_with_events
from durak.engine.game import Game
from durak.engine.view import View, view_of
from durak.formats.portraits import PORTRAITS
from durak.formats.records import record_of, was_resigned
from durak.match.match import Match, next_first

from . import offers, talk
from .bouts import bouts_of
from .presenter import present
from .results import ending_of, result_of, summary_of, verdict_of
from .session import Session

if TYPE_CHECKING:
    from .messages import Bout, Position, Reply, Screen, State, Tracker

OPENING_MOVES = 2  # for which the reason why a seat started stays on show
SCREEN_FORMAT = 3  # the page drops saved screens of any other


def _seen(events: Sequence[Event], game: Game, seat: int) -> list[Event]:
    return [event.seen_by(seat, game.rules.seats) for event in events]


def _position(
    match: Match, game: Game, seen: Sequence[Event], seat: int, *, offer: bool, live: bool = True
) -> Position:
    seats = game.rules.seats
    levels = [match.setup.level_at((seat + place) % seats) for place in range(seats)]
    view = view_of(game, seat, history=False)
    position = present(view, levels, seen, len(game.history), offer=offer, live=live)
    faces = match.setup.portraits or PORTRAITS[1:]
    for about, name, face in zip(position["seats"][1:], match.setup.names, faces, strict=False):
        if name:
            about["name"], about["level"], about["portrait"] = name, "", face or PORTRAITS[0]
    if match.setup.guessed and not match.setup.level:  # someone at a real table
        position["seats"][1]["level"], position["seats"][1]["portrait"] = "other", PORTRAITS[1]
    if game.outcome:
        position["status"], position["mover"] = verdict_of(game, seat), None
        for place, about in enumerate(position["seats"]):
            about["role"] = "durak" if (seat + place) % seats in game.outcome.duraks else "other"
            about.pop("throwsIn", None)
    return position


def _show_hands(position: Position, game: Game, seat: int, unknown: Cards = 0) -> None:
    for place, hand in enumerate(game.hands[seat + 1 :] + game.hands[:seat], 1):
        position["seats"][place]["cards"] = game.rules.notation.names(listed(hand & ~unknown))


def _events_since(match: Match, since: int) -> list[Event]:
    played = match.games[-1]
    if played.outcome and was_resigned(played):
        return [Event("resign", played.outcome.duraks[0])]
    if not played.history:
        return [Event("deal", played.attacker)]
    game = match.position(-1, since)
    return [event for _, move in played.history[since:] for event in play_with_events(game, move)]


def line_positions(match: Match, game: Game, moves: Sequence[Move]) -> Iterator[Position]:
    """After each move of a line that is played on from this position, with all hands face up."""
    game = game.copy()
    for move in moves:
        if game.over:
            return
        position = _position(
            match, game, _seen(play_with_events(game, move), game, 0), 0, offer=False
        )
        _show_hands(position, game, 0)
        yield position


def offered_position(match: Match, game: Game) -> Position:
    """As seat 0 saw it, with its moves open to it."""
    position = _position(match, game, (), 0, offer=True)
    if len(game.seating.playing) == 2 and len(game.talon) <= 1:  # then the hand can be counted
        _show_hands(position, game, 0)
    return position


def known_position(match: Match, game: Game, events: Sequence[Event], unknown: Cards) -> Position:
    """From seat 0, with every card face up but those that only stand in for unknown ones."""
    seen = [
        event._replace(cards=tuple(card for card in event.cards if not unknown >> card & 1))
        for event in _seen(events, game, 0)
    ]
    position = _position(match, game, seen, 0, offer=not game.hands[0] & unknown, live=False)
    position["hand"] = game.rules.notation.names(listed(game.hands[0] & ~unknown))
    _show_hands(position, game, 0, unknown)
    return position


def open_positions(match: Match, index: int, seat: int) -> Iterator[Position]:
    """Every position of a game, with all hands face up, and offers wherever `seat` made a move."""
    game, played = match.position(index), match.games[index]
    events = [Event("deal", game.attacker)]
    for entry in [*played.history, None]:
        # The last is the game as it ended, which may have been by resignation.
        seen = _seen(events, game, seat)
        shown = game if entry else played
        position = _position(match, shown, seen, seat, offer=bool(entry), live=False)
        _show_hands(position, game, seat, match.guessed_cards(game))
        yield position
        events = play_with_events(game, entry[1]) if entry else []


def _state(session: Session) -> State:
    if not session.game.over:
        return "waiting" if session.waiting else "your-turn"
    return (
        "match-over" if session.match.over and session.match.setup.length != "game" else "game-over"
    )


def _tracker(view: View) -> Tracker:
    names = view.rules.notation.names
    known = [names(listed(view.known(seat))) if seat else [] for seat in range(view.rules.seats)]
    out = names(listed(view.discards))
    return {"pack": list(view.rules.notation.cards), "out": out, "known": known}


def _log(session: Session) -> list[Bout]:
    bouts = bouts_of(session.match, session.seat)
    # Remembering the cards is part of a ranked game, on a desktop as on a phone.
    for bout in bouts[:-1] if session.kind.allows.ranked else ():
        bout["attacks"], bout["defences"] = [], []
    return bouts


def _add_talk(screen: Screen, session: Session, view: View, seen: Sequence[Event]) -> None:
    match, bouts = session.match, screen["bouts"]
    says = talk.spoken(view, seen, screen["ply"], bouts[-1]["defender"] if bouts else 0)
    unmoved = len(view.history) <= OPENING_MOVES and all(by for by, _ in view.history)
    if unmoved and not (bouts or session.start or match.deals[-1].position):
        after_draw = len(match.games) == 1 or next_first(match.games[-2]) is None
        by_trump = after_draw and not match.deals[-1].own_first
        screen["news"] = talk.opening(view_of(match.position(-1), session.seat), by_trump=by_trump)
        if len(match.games) == 1 and not view.history:
            says[view.attacker or view.defender] = "hello"
    elif news := talk.news(view, seen):
        screen["news"] = [news]
    elif session.is_out:
        screen["news"] = [{"key": "event.you.out"}]
    if session.waiting and view.legal not in ((), (DONE,)):
        screen["status"] = {"key": "status.automatic"}
    if session.start and screen["ply"] == session.start:  # the player did not see what it answers
        says = {seat: words for seat, words in says.items() if words == "take"}
    for seat, words in says.items():
        screen["seats"][seat]["says"] = words


def screen_of(session: Session, since: int | None = None) -> Screen:
    """Its events are those of the moves from `since` on, or of the last move."""
    match, game, seat, state = session.match, session.game, session.seat, _state(session)
    since = max(0, len(game.history) - 1) if since is None else since
    view, seen = view_of(game, seat), _seen(_events_since(match, since), game, seat)
    position = _position(match, game, seen, seat, offer=state == "your-turn")
    screen: Screen = {
        **position,  # type: ignore[typeddict-item]  # mypy fears optional keys in a spread
        "format": SCREEN_FORMAT,
        "state": state,
        "game": len(match.games),
        "since": since,
        "justDealt": len(game.history) <= session.start + 2,
        "canUndo": session.kind.allows.assists and session.undo_point() is not None,
        "canSkip": session.is_out and not game.over,
        "ahead": offers.ahead(view) if state == "waiting" else {},
        "bouts": _log(session),
    }
    if game.over:
        screen["ending"] = ending_of(match, seat, screen["bouts"])
        won = result_of(game, seat) == "won" and not was_resigned(game)
        if won and game.rules.seats == 2:  # the durak shows their cards
            _show_hands(screen, game, seat)
    else:
        _add_talk(screen, session, view, seen)
    if match.setup.assisted:
        screen["tracker"] = _tracker(view)
    session.kind.adjust(screen, view, session.start)
    return screen


def reply_of(session: Session, since: int | None = None) -> Reply:
    return {
        "record": record_of(session.match),
        "screen": screen_of(session, since),
        "summary": summary_of(session.match, session.seat),
        "start": session.start,
    }
