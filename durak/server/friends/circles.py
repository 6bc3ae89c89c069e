"""Circles: a private board of its members' verified dailies."""

import secrets
from datetime import date, timedelta
from typing import Any, TypeAlias

from sqlalchemy import Connection, Row, delete, func, insert, select, update

from durak.engine.errors import InputError
from durak.server.messages import (
    CircleBoard,
    CircleId,
    CircleList,
    FoundedCircle,
    Invitation,
    InvitationCode,
    Member,
    RemovedCount,
    WeekScore,
)
from durak.server.storage.database import Database
from durak.server.storage.schema import PENDING, VERIFIED, circles, entries, members

from .people import free_number, label_of

MAX_MEMBERS, MAX_CIRCLES = 200, 20

Found: TypeAlias = Row[*tuple[Any, ...]]


def _token() -> str:
    return secrets.token_hex(12)


def _members(connection: Connection, circle: str) -> list[Found]:
    """The founder first. When they go, the next to have come takes their place."""
    query = select(members).filter_by(circle=circle).order_by(members.c.place)
    return list(connection.execute(query))


def _own(connection: Connection, circle: str, player: str, *, founder: bool = False) -> list[Found]:
    found = _members(connection, circle) if circle.isalnum() else []
    if all(member.player != player for member in found):
        raise InputError("no_circle", "this player is in no such circle")
    if founder and found[0].player != player:
        raise InputError("not_founder", "only the circle's founder may do that")
    return found


def _invited(connection: Connection, invitation: str) -> Found:
    query = select(circles).filter_by(invitation=invitation)
    if not (found := invitation.isalnum() and connection.execute(query).first()):
        raise InputError("no_circle", "this invitation is unknown, or has been renewed")
    return found


def _join(connection: Connection, circle: str, player: str, name: str) -> None:
    found = _members(connection, circle)
    if any(member.player == player for member in found):
        return
    if len(found) >= MAX_MEMBERS:
        raise InputError("full", f"the limit is {MAX_MEMBERS} members of a circle")
    if (
        connection.scalar(select(func.count()).where(members.c.player == player)) or 0
    ) >= MAX_CIRCLES:
        raise InputError("too_many", f"the limit is {MAX_CIRCLES} circles for one player")
    place = 1 + max((member.place for member in found), default=0)
    row = {"id": _token(), "circle": circle, "player": player, "name": name, "place": place}
    connection.execute(insert(members), row)


def _remove(connection: Connection, member: Found) -> None:
    connection.execute(delete(members).filter_by(id=member.id))
    if not _members(connection, member.circle):
        connection.execute(delete(circles).filter_by(id=member.circle))


def _labels(found: list[Found]) -> list[str]:
    labels: list[str] = []
    for member in found:
        labels.append(label_of(member.name, free_number(member.name, labels)))
    return labels


def _week(rows: list[Found]) -> WeekScore:
    return {"score": sum(row.score for row in rows), "days": len(rows)}


def _standing(member: Found, label: str, scores: list[Found], day: str) -> Member:
    verified = [row for row in scores if row.status == VERIFIED]
    today = next((row for row in scores if row.day == day), None)
    score = today.score if today and today.status == VERIFIED else None
    return {
        "id": member.id,
        "name": label,
        "today": {"status": today.status, "level": today.level, "score": score} if today else None,
        "week": _week(verified),
        "week_by_level": {
            level: _week([row for row in verified if row.level == level])
            for level in sorted({row.level for row in verified})
        },
    }


class Circles:
    def __init__(self, database: Database) -> None:
        self._database = database

    def found(self, player: str, name: str, title: str) -> FoundedCircle:
        row = {"id": _token(), "invitation": _token(), "title": title}
        with self._database.writing() as connection:
            connection.execute(insert(circles), row)
            _join(connection, row["id"], player, name)
        return {"circle": row["id"], "invitation": row["invitation"]}

    def invitation(self, invitation: str) -> Invitation:
        with self._database.reading() as connection:
            circle = _invited(connection, invitation)
            return {
                "circle": circle.id,
                "title": circle.title,
                "members": len(_members(connection, circle.id)),
            }

    def host_and_title(self, invitation: str) -> tuple[str, str]:
        with self._database.reading() as connection:
            circle = _invited(connection, invitation)
            return _members(connection, circle.id)[0].name, circle.title

    def join(self, invitation: str, player: str, name: str) -> CircleId:
        with self._database.writing() as connection:
            circle = _invited(connection, invitation).id
            _join(connection, circle, player, name)
        return {"circle": circle}

    def of(self, player: str) -> CircleList:
        query = select(circles).join(members, members.c.circle == circles.c.id)
        with self._database.reading() as connection:
            rows = connection.execute(
                query.where(members.c.player == player).order_by(circles.c.title)
            )
            return {"circles": [{"circle": row.id, "title": row.title} for row in rows]}

    def board(self, circle: str, player: str, day: str) -> CircleBoard:
        monday = date.fromisoformat(day) - timedelta(date.fromisoformat(day).weekday())
        week = (
            select(
                entries.c.player, entries.c.day, entries.c.level, entries.c.score, entries.c.status
            )
            .join(members, members.c.player == entries.c.player)
            .where(members.c.circle == circle, entries.c.day.between(str(monday), day))
            .where(entries.c.status.in_((PENDING, VERIFIED)))
        )
        with self._database.reading() as connection:
            found = _own(connection, circle, player)
            about = connection.execute(select(circles).filter_by(id=circle)).one()
            scores: dict[str, list[Found]] = {member.player: [] for member in found}
            for row in connection.execute(week):
                scores[row.player].append(row)
        return {
            "title": about.title,
            "invitation": about.invitation,
            "date": day,
            "monday": str(monday),
            "founder": found[0].id,
            "you": next(member.id for member in found if member.player == player),
            "members": [
                _standing(member, label, scores[member.player], day)
                for member, label in zip(found, _labels(found), strict=True)
            ],
        }

    def remove(self, circle: str, player: str, member: str) -> RemovedCount:
        """Oneself, or as the founder anyone."""
        with self._database.writing() as connection:
            chosen = [one for one in _own(connection, circle, player) if one.id == member]
            for one in chosen:
                _own(connection, circle, player, founder=one.player != player)
                _remove(connection, one)
        return {"removed": len(chosen)}

    def renew(self, circle: str, player: str) -> InvitationCode:
        invitation = _token()
        with self._database.writing() as connection:
            _own(connection, circle, player, founder=True)
            connection.execute(update(circles).filter_by(id=circle).values(invitation=invitation))
        return {"invitation": invitation}

    def rename(self, player: str, name: str) -> None:
        with self._database.writing() as connection:
            connection.execute(update(members).filter_by(player=player).values(name=name))

    def forget(self, player: str) -> None:
        with self._database.writing() as connection:
            for member in connection.execute(select(members).filter_by(player=player)).all():
                _remove(connection, member)
