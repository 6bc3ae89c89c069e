"""The built site: its page, filled in for this server, and its files."""

import html
import re
from hashlib import sha256
from pathlib import Path
from typing import cast
from urllib.parse import urljoin
from wsgiref.headers import Headers

from servestatic import ServeStaticASGI
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.types import ASGIApp, Receive, Scope, Send

from durak.engine.errors import InputError

from .nearby import is_opened_here
from .previews import Previews

PACKAGED = Path(__file__).parents[1] / "site/static"
_NO_SNIFFING = {"x-content-type-options": "nosniff"}
_ASK_AGAIN = {"cache-control": "no-cache", **_NO_SNIFFING}


def find_site() -> Path:
    """The site inside an installed package, or a checkout's dist/."""
    for folder in (PACKAGED, Path(__file__).parents[2] / "dist"):
        if (folder / "index.html").is_file():
            return folder
    raise InputError("no_site", "the site is not built: run python build.py")


def built_address(folder: Path) -> str:
    """The one that `build.py --address` wrote into the page, if any."""
    page = (folder / "index.html").read_text(encoding="utf-8")
    found = re.search('"address" content="([^"]*)', page)
    return html.unescape(found[1]) if found else ""


def _with_meta(page: str, name: str, value: str) -> str:
    return re.sub(f'("{name}" content=")[^"]*', lambda tag: tag[1] + html.escape(value), page)


def _add_headers(headers: Headers, path: str, url: str) -> None:
    named_by_contents = url.startswith("/assets/")
    forever = "public, max-age=31536000, immutable"
    headers["cache-control"] = forever if named_by_contents else "no-cache"
    headers["x-content-type-options"] = "nosniff"
    if not named_by_contents:  # weak, since the compressed copies share it
        headers["etag"] = f'W/"{sha256(Path(path).read_bytes()).hexdigest()[:16]}"'


def _ignoring_times(files: ASGIApp) -> ASGIApp:
    """Packages and images give every release's files the same time, so only an ETag can tell."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        headers = [pair for pair in scope["headers"] if pair[0] != b"if-modified-since"]
        await files({**scope, "headers": headers}, receive, send)

    return serve


def site_routes(
    folder: Path, address: str, nearby: str, previews: Previews, *, friends: bool
) -> list[BaseRoute]:
    def shared_address(request: Request) -> str:
        """Empty where links are to name the address that the page was opened at."""
        return address or built_address(folder) or (nearby if is_opened_here(request) else "")

    async def address_now(request: Request) -> Response:
        """For a page that was stored for offline play, perhaps under other flags."""
        return PlainTextResponse(shared_address(request), headers=_ASK_AGAIN)

    async def page(request: Request) -> Response:
        """Pointed at this server's leaderboard and at its own picture."""
        text = (folder / "index.html").read_text(encoding="utf-8")
        here = html.escape(str(request.base_url))
        text = text.replace('name="leaderboard" content=""', 'name="leaderboard" content="./"')
        text = text.replace('content="./social.png"', f'content="{here}social.png"')
        text = _with_meta(text, "friends", "yes" * friends)
        if title := await previews.title(request):
            text = _with_meta(text, "og:title", title)
        text = _with_meta(text, "address", shared_address(request))
        if address:
            text = _with_meta(text, "og:image", urljoin(address, "social.png"))
        return HTMLResponse(text, headers=_ASK_AGAIN)

    async def not_found(scope: Scope, receive: Receive, send: Send) -> None:
        notice = folder / "404.html"
        body = notice.read_bytes() if notice.is_file() else b"Not found"
        await HTMLResponse(body, 404, {"cache-control": "no-store", **_NO_SNIFFING})(
            scope, receive, send
        )

    files = ServeStaticASGI(
        not_found,
        folder,
        autorefresh=folder != PACKAGED,  # a build may replace it under a running server
        allow_all_origins=False,
        mimetypes={".webmanifest": "application/manifest+json"},
        add_headers_function=_add_headers,
    )
    packed = [Middleware(GZipMiddleware)]
    pages = [Route(path, page, middleware=packed) for path in ("/", "/index.html")]
    return [
        *pages,
        Route("/address.txt", address_now),
        Mount("/", _ignoring_times(cast(ASGIApp, files))),
    ]
