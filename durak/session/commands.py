"""The commands of play. Each answers with the new record and its screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from durak.formats.records import record_of, was_resigned

from .links import match_of
from .results import tally_of
from .screen import reply_of
from .session import kind_of, session_of

if TYPE_CHECKING:
    from .messages import Reply, Tally
    from .requests import ChosenMove, FinishedGames, Link, MatchInPlay

SKIPPED_AT_ONCE = 12  # steps, so that no command takes long


def start(link: Link) -> Reply:
    record, played = kind_of(link).fixed_start() or (record_of(match_of(link)), 0)
    return show({"record": record, "kind": link.get("kind", "play"), "start": played})


def show(command: MatchInPlay) -> Reply:
    return reply_of(session_of(command))


def move(command: ChosenMove) -> Reply:
    session = session_of(command)
    since = len(session.game.history)
    for text in command["move"].split():
        session.play(session.game.rules.notation.move(text))
    return reply_of(session, since)


def step(command: MatchInPlay) -> Reply:
    session = session_of(command)
    since = len(session.game.history)
    session.step()
    return reply_of(session, since)


def skip(command: MatchInPlay) -> Reply:
    """Hurries on a game that the player is out of."""
    session = session_of(command)
    for _ in range(SKIPPED_AT_ONCE if session.is_out else 0):
        session.step()
    return reply_of(session)


def next_game(command: MatchInPlay) -> Reply:
    session = session_of(command)
    session.match.deal()
    return reply_of(session)


def resign(command: MatchInPlay) -> Reply:
    session = session_of(command)
    session.resign()
    return reply_of(session)


def undo(command: MatchInPlay) -> Reply:
    session = session_of(command)
    session.mark_assisted()
    point = session.undo_point()
    if point is not None and not was_resigned(session.game):
        session.match.games[-1] = session.match.position(-1, point)
    return reply_of(session)


def track(command: MatchInPlay) -> Reply:
    session = session_of(command)
    session.mark_assisted()
    return reply_of(session)


def tally(command: FinishedGames) -> Tally:
    return tally_of(command["duraks"], command["seats"])


def opening(date: str, level: str) -> Reply:
    """A daily up to the player's first decision, for the page to draw before Python is up."""
    reply = start({"mode": "daily", "date": date, "level": level, "kind": "ranked"})
    while reply["screen"]["state"] == "waiting":
        reply = step({"record": reply["record"], "kind": "ranked"})
    return reply
