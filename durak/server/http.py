"""What the routes under /api share: reading requests, refusing them, and answering."""

import math
import re
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from hashlib import sha256
from typing import Any, Generic, TypeAlias, TypeVar, cast

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from durak.engine.errors import InputError
from durak.formats import fields
from durak.formats.jsontext import read_object
from durak.formats.nickname import clean_name

from .faults import log_fault
from .messages import Refusal
from .rate import RateLimit
from .requests import Entrant
from .storage.threads import UnavailableError

MAX_BODY = 64 * 1024
HEADERS = {"cache-control": "no-store", "x-content-type-options": "nosniff"}
_STATUSES = {
    403: ("not_seated", "not_opener", "not_founder", "wrong_code"),
    404: ("no_entry", "no_table", "no_circle", "no_round"),
    409: ("duplicate", "full", "begun", "not_begun", "stale", "present"),
    410: ("closed",),
    413: ("too_big",),
    422: ("refused",),
    429: ("too_many",),
}

Data = TypeVar("Data", bound=Mapping[str, object])
Owner = TypeVar("Owner")
# By method and path. The page's types are generated from these handlers' signatures.
Handlers: TypeAlias = Mapping[str, Callable[[Owner, Any], Awaitable[Response]]]


class Sent(Request, Generic[Data]):
    """A request with this in its body or, for a GET, in its query."""


class JsonReply(JSONResponse, Generic[Data]):
    def __init__(self, data: Data, status: int = 200, **headers: str) -> None:
        named = {key.replace("_", "-"): value for key, value in headers.items()}
        super().__init__(data, status, {**HEADERS, **named})


def _refusal(_: Request, error: Exception) -> JsonReply[Refusal]:
    if isinstance(error, InputError):
        status = next((status for status, codes in _STATUSES.items() if error.code in codes), 400)
        return JsonReply({"error": str(error), "code": error.code}, status)
    if isinstance(error, HTTPException):
        return JsonReply({"error": error.detail}, error.status_code, **(error.headers or {}))
    if isinstance(error, ClientDisconnect):
        return JsonReply({"error": "the request was cut short"}, 400)
    return JsonReply({"error": "the database is not available"}, 503, retry_after="30")


async def body_of(request: Sent[Data], *, optional: bool = False) -> Data:
    """A JSON object within the limits, whose fields are still to be checked."""
    body, declared = bytearray(), request.headers.get("content-length", "0")
    too_big = InputError("too_big", f"the body is larger than the limit of {MAX_BODY} bytes")
    if len(declared) > 9 or (declared.isdecimal() and int(declared) > MAX_BODY):
        raise too_big
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BODY:
            raise too_big
    return cast(Data, {} if optional and not body else read_object(bytes(body)))


def player_hash(secret: object) -> str:
    if not isinstance(secret, str) or not re.fullmatch("[0-9a-fA-F]{32}", secret):
        raise InputError("player", '"player" must be 32 hex digits')
    return sha256(secret.lower().encode()).hexdigest()


def player_and_name(body: Entrant) -> tuple[str, str]:
    return player_hash(body.get("player")), clean_name(fields.required(body, "name"))


def bearer_of(request: Request) -> str:
    credentials = request.headers.get("authorization", "").lower()
    try:
        return player_hash(credentials.removeprefix("bearer ").strip())
    except InputError:
        challenge = {"www-authenticate": "Bearer"}
        raise HTTPException(401, "send the player's secret as a bearer token", challenge) from None


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""


def admit(request: Request, limit: RateLimit, what: str = "requests") -> None:
    if wait := limit.wait(address_of(request), time.monotonic()):
        message = f"the limit is {limit.per_minute} {what} a minute"
        raise HTTPException(429, message, {"retry-after": str(math.ceil(wait))})


def routes_of(owner: Owner, handlers: Handlers[Owner]) -> list[Route]:
    def route(name: str) -> Route:
        async def endpoint(request: Request) -> Response:
            return await handlers[name](owner, Sent(request.scope, request.receive))

        method, path = name.split()
        return Route(path, endpoint, methods=[method])

    return [route(name) for name in handlers]


def _hiding_faults(app: ASGIApp) -> ASGIApp:
    """Starlette raises an exception again after its handler for 500, and Uvicorn logs it whole."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        begun = False

        async def noting(message: Message) -> None:
            nonlocal begun
            begun = True
            await send(message)

        try:
            await app(scope, receive, noting)
        except Exception as error:
            log_fault(error, "in a request")
            if not begun:
                await JsonReply[Refusal]({"error": "the server failed"}, 500)(scope, receive, send)

    return guarded


def api(routes: Sequence[Route], origins: Sequence[str]) -> Starlette:
    cors = Middleware(
        CORSMiddleware,
        allow_origins=origins,
        allow_methods=["GET", "POST", "DELETE"],
        allow_headers=["authorization"],
        expose_headers=["retry-after"],
    )
    expected = (InputError, HTTPException, ClientDisconnect, UnavailableError)
    return Starlette(
        routes=routes,
        middleware=[cors, Middleware(_hiding_faults)],
        exception_handlers=dict.fromkeys(expected, _refusal),
    )
