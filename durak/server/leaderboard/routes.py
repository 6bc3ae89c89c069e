"""The HTTP routes under /api."""

import json
import math
import time
from collections.abc import Callable, Sequence
from hashlib import sha256

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from durak.bots.versions import LEVELS, version_on
from durak.engine.errors import InputError
from durak.formats.jsontext import Json, read_object
from durak.match.daily import is_date

from . import boards
from .days import today
from .networks import sender_of
from .rate import RateLimit
from .store import Store
from .submission import player_hash, read_submission
from .threads import DatabaseThreads, UnavailableError

MAX_BODY = 64 * 1024
OPEN_CACHE, CLOSED_CACHE = "public, max-age=10", "public, max-age=3600"
_STATUSES = {"too_big": 413, "duplicate": 409, "refused": 422, "closed": 410, "no_entry": 404}
_HEADERS = {"cache-control": "no-store", "x-content-type-options": "nosniff"}


def _reply(data: Json, status: int = 200, **headers: str) -> Response:
    named = {key.replace("_", "-"): value for key, value in headers.items()}
    return JSONResponse(data, status, {**_HEADERS, **named})


def _refusal(_: Request, error: Exception) -> Response:
    if isinstance(error, InputError):
        return _reply({"error": str(error), "code": error.code}, _STATUSES.get(error.code, 400))
    if isinstance(error, HTTPException):
        return _reply({"error": error.detail}, error.status_code, **(error.headers or {}))
    if isinstance(error, ClientDisconnect):
        return _reply({"error": "the request was cut short"}, 400)
    return _reply({"error": "the database is not available"}, 503, retry_after="30")


def _cacheable(request: Request, data: Json, cache: str) -> Response:
    body = json.dumps(data).encode()
    tag = f'"{sha256(body).hexdigest()[:32]}"'
    headers = {**_HEADERS, "cache-control": cache, "etag": tag}
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    return Response(body, headers=headers, media_type="application/json")


async def _body(request: Request) -> bytes:
    body, declared = bytearray(), request.headers.get("content-length", "0")
    too_big = InputError("too_big", f"the body is larger than the limit of {MAX_BODY} bytes")
    if len(declared) > 9 or (declared.isdecimal() and int(declared) > MAX_BODY):
        raise too_big
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BODY:
            raise too_big
    return bytes(body)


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


def _player(request: Request) -> str:
    credentials = request.headers.get("authorization", "").lower()
    try:
        return player_hash(credentials.removeprefix("bearer ").strip())
    except InputError:
        challenge = {"www-authenticate": "Bearer"}
        raise HTTPException(401, "send the player's secret as a bearer token", challenge) from None


def _address(request: Request) -> str:
    return request.client.host if request.client else ""


class _Routes:
    def __init__(
        self, store: Store, rate: int, submitted: Callable[[], None], clock: Callable[[], float]
    ) -> None:
        self._store, self._database = store, store.database
        self._limit, self._submitted, self._clock = RateLimit(rate), submitted, clock
        self._threads = DatabaseThreads()

    def _admit(self, request: Request) -> None:
        if wait := self._limit.wait(_address(request), time.monotonic()):
            message = f"the limit is {self._limit.per_minute} requests a minute"
            raise HTTPException(429, message, {"retry-after": str(math.ceil(wait))})

    async def submit(self, request: Request) -> Response:
        self._admit(request)
        new = read_submission(read_object(await _body(request)), self._clock())
        status = await self._threads.write(self._store.submit, new, sender_of(_address(request)))
        self._submitted()
        return _reply({"score": new.score, "status": status})

    async def board(self, request: Request) -> Response:
        place = _day(request), _level(request)
        found = await self._threads.read(boards.board, self._database, *place, self._clock())
        return _cacheable(request, found, CLOSED_CACHE if found["closed"] else OPEN_CACHE)

    async def replay(self, request: Request) -> Response:
        entry = request.path_params["entry"]
        number = int(entry) if entry.isdecimal() and len(entry) < 10 else 0
        place = _day(request), _level(request), number
        record = await self._threads.read(boards.replay_of, self._database, *place, self._clock())
        if record is None:
            raise HTTPException(404, "replays are of top entries only, once their day has closed")
        return _cacheable(request, record, CLOSED_CACHE)

    async def standing(self, request: Request) -> Response:
        self._admit(request)
        player, day = _player(request), _day(request)
        found = await self._threads.read(boards.standing, self._database, player, day)
        if found is None:
            raise InputError("no_entry", f"this player has no entry for {day}")
        return _reply(found)

    async def has_deleted(self, request: Request) -> Response:
        self._admit(request)
        player = _player(request)
        return _reply({"deleted": await self._threads.read(self._store.has_deleted, player)})

    async def forget(self, request: Request) -> Response:
        self._admit(request)
        return _reply({"deleted": await self._threads.write(self._store.forget, _player(request))})

    async def health(self, _: Request) -> Response:
        await self._threads.read(self._database.try_reading)
        if self._database.write_failed:
            await self._threads.write(self._database.try_writing)
        day = today(self._clock())
        return _reply({"status": "ok", "date": day, "opponent": version_on(day)})


def api(
    store: Store,
    *,
    rate: int,
    origins: Sequence[str],
    submitted: Callable[[], None] = lambda: None,
    clock: Callable[[], float] = time.time,
) -> Starlette:
    routes = _Routes(store, rate, submitted, clock)
    cors = Middleware(
        CORSMiddleware,
        allow_origins=origins,
        allow_methods=["GET", "POST", "DELETE"],
        allow_headers=["authorization"],
        expose_headers=["retry-after"],
    )
    expected = (InputError, HTTPException, ClientDisconnect, UnavailableError)
    return Starlette(
        routes=[
            Route("/scores", routes.submit, methods=["POST"]),
            Route("/boards/{day}/{level}.json", routes.board),
            Route("/replays/{day}/{level}/{entry}.json", routes.replay),
            Route("/me/{day}", routes.standing),
            Route("/me", routes.has_deleted),
            Route("/me", routes.forget, methods=["DELETE"]),
            Route("/health", routes.health),
        ],
        middleware=[cors],
        exception_handlers=dict.fromkeys(expected, _refusal),
    )
