"""The leaderboard's routes under /api."""

import json
import time
from collections.abc import Callable
from hashlib import sha256
from typing import Generic, Protocol

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from durak.bots.versions import LEVELS, version_on
from durak.engine.errors import InputError
from durak.formats import fields
from durak.formats.nickname import clean_name
from durak.formats.records import GameRecord
from durak.match.daily import is_date
from durak.server.http import (
    HEADERS,
    Data,
    Handlers,
    JsonReply,
    Sent,
    address_of,
    admit,
    bearer_of,
    body_of,
)
from durak.server.messages import (
    Accepted,
    Board,
    DeletedCount,
    Health,
    LostEntries,
    Renamed,
    Standing,
)
from durak.server.networks import sender_of
from durak.server.rate import RateLimit
from durak.server.requests import NewName, NewScore
from durak.server.storage.threads import DatabaseThreads

from . import boards
from .days import latest_day, today
from .store import Store
from .submission import read_submission

OPEN_CACHE, CLOSED_CACHE = "public, max-age=10", "public, max-age=3600"


class Cacheable(Response, Generic[Data]):
    def __init__(self, request: Request, data: Data, cache: str) -> None:
        body = json.dumps(data).encode()
        tag = f'"{sha256(body).hexdigest()[:32]}"'
        headers = {**HEADERS, "cache-control": cache, "etag": tag}
        if tag in request.headers.get("if-none-match", ""):
            super().__init__(status_code=304, headers=headers)
        else:
            super().__init__(body, headers=headers, media_type="application/json")


def _day(request: Request) -> str:
    day: str = request.path_params["day"]
    if not is_date(day):
        raise HTTPException(404, "the date must be a day written YYYY-MM-DD")
    return day


def _level(request: Request) -> str:
    level: str = request.path_params["level"].lower()
    if level not in LEVELS:
        raise HTTPException(404, "the level must be one of " + ", ".join(LEVELS))
    return level


class OtherData(Protocol):
    """Whatever else the server keeps of a player."""

    async def forget(self, player: str) -> None: ...

    async def rename(self, player: str, name: str) -> None: ...


class ScoreRoutes:
    def __init__(
        self,
        store: Store,
        *,
        rate: int,
        submitted: Callable[[], None] = lambda: None,
        clock: Callable[[], float] = time.time,
        others: OtherData | None = None,
        friends: bool = False,
    ) -> None:
        self._others, self._friends = others, friends
        self._store, self._database = store, store.database
        self._limit, self._submitted, self._clock = RateLimit(rate), submitted, clock
        self._threads = DatabaseThreads()

    async def submit(self, request: Sent[NewScore]) -> JsonReply[Accepted]:
        admit(request, self._limit)
        new = read_submission(await body_of(request), self._clock())
        status = await self._threads.write(self._store.submit, new, sender_of(address_of(request)))
        self._submitted()
        return JsonReply({"score": new.score, "status": status})

    async def board(self, request: Request) -> Cacheable[Board]:
        place = _day(request), _level(request)
        found = await self._threads.read(boards.board, self._database, *place, self._clock())
        return Cacheable(request, found, CLOSED_CACHE if found["closed"] else OPEN_CACHE)

    async def replay(self, request: Request) -> Cacheable[GameRecord]:
        entry = request.path_params["entry"]
        number = int(entry) if entry.isdecimal() and len(entry) < 10 else 0
        place = _day(request), _level(request), number
        record = await self._threads.read(boards.replay_of, self._database, *place, self._clock())
        if record is None:
            raise HTTPException(404, "replays are of top entries only, once their day has closed")
        return Cacheable(request, record, CLOSED_CACHE)

    async def standing(self, request: Request) -> JsonReply[Standing]:
        admit(request, self._limit)
        player, day = bearer_of(request), _day(request)
        found = await self._threads.read(boards.standing, self._database, player, day)
        if found is None:
            raise InputError("no_entry", f"this player has no entry for {day}")
        return JsonReply(found)

    async def lost_entries(self, request: Request) -> JsonReply[LostEntries]:
        admit(request, self._limit)
        player = bearer_of(request)
        return JsonReply(await self._threads.read(self._store.lost_entries, player))

    async def forget(self, request: Request) -> JsonReply[DeletedCount]:
        admit(request, self._limit)
        player = bearer_of(request)
        if self._others:
            await self._others.forget(player)
        return JsonReply({"deleted": await self._threads.write(self._store.forget, player)})

    async def rename(self, request: Sent[NewName]) -> JsonReply[Renamed]:
        admit(request, self._limit)
        player = bearer_of(request)
        name = clean_name(fields.required(await body_of(request), "name"))
        if self._others:
            await self._others.rename(player, name)
        await self._threads.write(self._store.rename, player, name)
        return JsonReply({"name": name})

    async def health(self, _: Request) -> JsonReply[Health]:
        await self._threads.read(self._database.try_reading)
        if self._database.write_failed:
            await self._threads.write(self._database.try_writing)
        day, version = today(self._clock()), version_on(latest_day(self._clock()))
        return JsonReply(
            {"status": "ok", "date": day, "opponent": version, "friends": self._friends}
        )


SCORE_ROUTES: Handlers[ScoreRoutes] = {
    "POST /scores": ScoreRoutes.submit,
    "GET /boards/{day}/{level}.json": ScoreRoutes.board,
    "GET /replays/{day}/{level}/{entry}.json": ScoreRoutes.replay,
    "GET /me/{day}": ScoreRoutes.standing,
    "GET /me": ScoreRoutes.lost_entries,
    "POST /me/name": ScoreRoutes.rename,
    "DELETE /me": ScoreRoutes.forget,
    "GET /health": ScoreRoutes.health,
}
