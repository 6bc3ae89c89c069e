"""Which verified matches are rows of a board, and the tallies that ranks are read from."""

from typing import Any, TypeAlias

from sqlalchemy import Connection, Row, func, insert, select, update

from durak.server.networks import NO_SENDER
from durak.server.storage.schema import VERIFIED, matches, tallies

ROWS_PER_SENDER = 40  # a whole class, and well under half of a board

MatchRow: TypeAlias = Row[*tuple[Any, ...]]


def tally(connection: Connection, match: MatchRow, *, players: int = 0, listed: int = 0) -> None:
    place = {"day": match.day, "level": match.level, "score": match.score}
    totals = {"players": tallies.c.players + players, "listed": tallies.c.listed + listed}
    if not connection.execute(update(tallies).filter_by(**place).values(totals)).rowcount:
        connection.execute(insert(tallies), {**place, "players": players, "listed": listed})


def _set_listed(connection: Connection, match: MatchRow, listed: bool) -> None:
    connection.execute(update(matches).filter_by(digest=match.digest).values(listed=listed))
    tally(connection, match, listed=1 if listed else -1)


def _senders_best(connection: Connection, match: MatchRow, *, listed: bool) -> list[MatchRow]:
    """Of the same sender's matches on the same board, the listed ones or the best other."""
    query = (
        select(matches)
        .filter_by(day=match.day, level=match.level, sender=match.sender)
        .filter_by(status=VERIFIED, listed=listed)
        .order_by(matches.c.score.desc(), matches.c.entry)
    )
    return list(connection.execute(query if listed else query.limit(1)))


def add(connection: Connection, match: MatchRow) -> None:
    """Counts a match that was just verified."""
    tally(connection, match, players=match.players)
    _offer_row(connection, match)


def _offer_row(connection: Connection, match: MatchRow) -> None:
    """At its limit, a sender keeps its best rows."""
    held = [] if match.sender == NO_SENDER else _senders_best(connection, match, listed=True)
    if len(held) >= ROWS_PER_SENDER:
        if match.score <= held[-1].score:
            return
        _set_listed(connection, held[-1], False)
    _set_listed(connection, match, True)


def vacate(connection: Connection, match: MatchRow) -> None:
    """Passes the row of a listed match that is gone to its sender's next best."""
    tally(connection, match, listed=-1)
    if match.sender != NO_SENDER:
        for successor in _senders_best(connection, match, listed=False):
            _set_listed(connection, successor, True)


def _sent_by(connection: Connection, match: MatchRow, sender: int) -> int:
    """On this board, counted only as far as the limit matters."""
    theirs = select(matches.c.digest).filter_by(day=match.day, level=match.level, sender=sender)
    capped = select(func.count()).select_from(theirs.limit(ROWS_PER_SENDER + 1).subquery())
    return 0 if sender == NO_SENDER else connection.execute(capped).scalar_one()


def share(connection: Connection, match: MatchRow, sender: int) -> None:
    """A match from two senders counts against the quieter, so the other cannot hide its row."""
    if sender == match.sender:
        return
    if _sent_by(connection, match, sender) + 1 >= _sent_by(connection, match, match.sender):
        return
    change = update(matches).filter_by(digest=match.digest).values(sender=sender, listed=False)
    moved = connection.execute(change.returning(matches)).one()
    if match.listed:
        vacate(connection, match)
    if match.status == VERIFIED:
        _offer_row(connection, moved)
