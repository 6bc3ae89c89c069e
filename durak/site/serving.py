"""The game and the leaderboard in one process."""

import socket
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.routing import Mount, Route

from durak.engine.errors import InputError
from durak.leaderboard.routes import api
from durak.leaderboard.store import Store
from durak.leaderboard.verifier import Verifier

from .files import StaticSite


def application(store: Store, site: Path, *, rate: int, origins: Sequence[str]) -> Starlette:
    verifier = Verifier(store)

    @asynccontextmanager
    async def verifying(_: Starlette) -> AsyncIterator[None]:
        verifier.start()
        yield
        verifier.stop()
        store.database.close()

    scores = api(store, rate=rate, origins=origins, submitted=verifier.note_submission)
    routes = [Mount("/api", scores), Route("/{name:path}", StaticSite(site).send)]
    return Starlette(routes=routes, lifespan=verifying)


def listen(host: str, port: int | None, usual_port: int) -> socket.socket:
    """Without a chosen port, a busy usual one gives way to any that is free."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, usual_port if port is None else port), family=family)
    except OSError as error:
        if port is None:
            return listen(host, 0, usual_port)
        raise InputError(
            "port", f"cannot listen on {host}, port {port}: {error.strerror}"
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(app: Starlette, listener: socket.socket, proxies: str) -> None:
    # A request must not wait the usual 5 ms behind the verifier at every system call.
    sys.setswitchinterval(0.0003)
    config = uvicorn.Config(
        app, log_level="warning", forwarded_allow_ips=proxies, timeout_graceful_shutdown=5
    )
    host, port = listener.getsockname()[:2]
    shown = "127.0.0.1" if host == "0.0.0.0" else f"[{host}]" if ":" in host else host
    print(f"Durak is at http://{shown}:{port}/", flush=True)
    uvicorn.Server(config).run([listener])
