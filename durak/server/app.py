"""The game, the leaderboard and the tables in one process."""

import errno
import gc
import signal
import socket
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, nullcontext
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.routing import Mount
from starlette.types import ASGIApp, Receive, Scope, Send

from durak.engine.errors import InputError, quoted
from durak.server.friends.circle_routes import CIRCLE_ROUTES, CircleRoutes
from durak.server.friends.routes import TABLE_ROUTES, TableRoutes
from durak.server.friends.service import Friends
from durak.server.leaderboard.routes import SCORE_ROUTES, ScoreRoutes
from durak.server.leaderboard.store import Store
from durak.server.leaderboard.verifier import Verifier

from .addresses import in_both_families
from .http import JsonReply, api, routes_of
from .messages import Refusal
from .previews import Previews
from .rate import RateLimit
from .static import site_routes

MAX_URL, MAX_HEADERS = 16 * 1024, 64 * 1024
FRIENDS_RATE, OPENINGS_SHARE = 10, 10  # times the rate of requests, and the part of it
MAX_BUFFERED = 256 * 1024  # of a request's line and headers; past this the parser hangs up


def _limit_head(app: ASGIApp) -> ASGIApp:
    async def checked(scope: Scope, receive: Receive, send: Send) -> None:
        answer = app
        if scope["type"] == "http":
            if len(scope["raw_path"]) + len(scope["query_string"]) > MAX_URL:
                answer = JsonReply[Refusal]({"error": f"the URL is over {MAX_URL} bytes"}, 414)
            elif sum(len(name) + len(value) for name, value in scope["headers"]) > MAX_HEADERS:
                answer = JsonReply[Refusal](
                    {"error": f"the headers are over {MAX_HEADERS} bytes"}, 431
                )
        await answer(scope, receive, send)

    return checked


def application(
    store: Store,
    site: Path,
    *,
    rate: int,
    origins: Sequence[str],
    address: str = "",
    nearby: str = "",
    friends: bool = True,
    pause: float = 1,
) -> Starlette:
    verifier, service = Verifier(store), Friends(store.database, pause)

    @asynccontextmanager
    async def running(_: Starlette) -> AsyncIterator[None]:
        verifier.start()
        async with service.running() if friends else nullcontext():
            yield
        verifier.stop()
        store.database.close()

    # Deleting and renaming cover tables and circles even while they are turned off.
    scores = ScoreRoutes(
        store,
        rate=rate,
        submitted=verifier.note_submission,
        others=service,
        friends=friends,
    )
    routes = routes_of(scores, SCORE_ROUTES)
    if friends:
        limits = RateLimit(rate * FRIENDS_RATE), RateLimit(rate and max(1, rate // OPENINGS_SHARE))
        tables, circles = TableRoutes(service, *limits), CircleRoutes(service, *limits)
        routes = [*routes_of(tables, TABLE_ROUTES), *routes, *routes_of(circles, CIRCLE_ROUTES)]
    previews = Previews(service if friends else None, RateLimit(rate))
    pages = site_routes(site, address, nearby, previews, friends=friends)
    mounted = [Mount("/api", api(routes, origins)), *pages]
    return Starlette(routes=mounted, middleware=[Middleware(_limit_head)], lifespan=running)


def listen(host: str, port: int | None, usual_port: int) -> socket.socket:
    """Without a chosen port, a busy usual one gives way to any that is free."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    number = usual_port if port is None else port
    refusal = f"cannot listen on {quoted(host)}, port {number}"
    both = host == "::" and socket.has_dualstack_ipv6()  # many home networks have only IPv4
    try:
        listener = socket.create_server((host, number), family=family, dualstack_ipv6=both)
    except OSError as error:
        if port is None and error.errno in (errno.EADDRINUSE, errno.EACCES):
            return listen(host, 0, usual_port)
        raise InputError("port", f"{refusal}: {error.strerror}") from None
    except TypeError:  # how `bind` says that a name cannot be encoded
        raise InputError("host", f"{refusal}: it is not a host name") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(app: Starlette, listener: socket.socket, proxies: list[str]) -> None:
    # A request must not wait the usual 5 ms behind the verifier at every system call.
    sys.setswitchinterval(0.0003)
    # With many streams open, the usual collections of garbage would often stop every table.
    gc.freeze()
    gc.set_threshold(20_000, 20)
    config = uvicorn.Config(
        app,
        http="h11",  # httptools would buffer a header of any size
        h11_max_incomplete_event_size=MAX_BUFFERED,
        log_level="warning",
        forwarded_allow_ips=in_both_families(proxies),
        timeout_keep_alive=30,  # longer than a player is silent
        timeout_graceful_shutdown=5,
    )
    # Uvicorn raises the signal again once it has stopped, which would skip Python's own clean-up.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    uvicorn.Server(config).run([listener])
