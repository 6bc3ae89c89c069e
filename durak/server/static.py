"""The built site: its page, filled in for this server, and its files."""

import html
import re
from pathlib import Path
from typing import cast
from urllib.parse import urljoin
from wsgiref.headers import Headers

from servestatic import ServeStaticASGI
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.types import ASGIApp, Receive, Scope, Send

from durak.engine.errors import InputError

from .previews import Previews

PACKAGED = Path(__file__).parents[1] / "site/static"
_NO_SNIFFING = {"x-content-type-options": "nosniff"}


def find_site() -> Path:
    """The site inside an installed package, or a checkout's dist/."""
    for folder in (PACKAGED, Path(__file__).parents[2] / "dist"):
        if (folder / "index.html").is_file():
            return folder
    raise InputError("no_site", "the site is not built: run python build.py")


def _with_meta(page: str, name: str, value: str) -> str:
    return re.sub(f'("{name}" content=")[^"]*', lambda tag: tag[1] + html.escape(value), page)


def _add_headers(headers: Headers, _path: str, url: str) -> None:
    named_by_contents = url.startswith("/assets/")
    forever = "public, max-age=31536000, immutable"
    headers["cache-control"] = forever if named_by_contents else "no-cache"
    headers["x-content-type-options"] = "nosniff"


def site_routes(
    folder: Path, address: str, previews: Previews, *, friends: bool
) -> list[BaseRoute]:
    async def page(request: Request) -> Response:
        """Pointed at this server's leaderboard and at its own picture."""
        text = (folder / "index.html").read_text(encoding="utf-8")
        here = html.escape(str(request.base_url))
        text = text.replace('name="leaderboard" content=""', 'name="leaderboard" content="./"')
        text = text.replace('content="./social.png"', f'content="{here}social.png"')
        text = _with_meta(text, "friends", "yes" * friends)
        if title := await previews.title(request):
            text = _with_meta(text, "og:title", title)
        if address:
            text = _with_meta(text, "address", address)
            text = _with_meta(text, "og:image", urljoin(address, "social.png"))
        return HTMLResponse(text, headers={"cache-control": "no-cache", **_NO_SNIFFING})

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
    return [*pages, Mount("/", cast(ASGIApp, files))]
