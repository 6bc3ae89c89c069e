"""Sending the built site, with the right types, compression and cache headers."""

import gzip
import html
import re
from hashlib import sha256
from pathlib import Path
from urllib.parse import urljoin

from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, PlainTextResponse, Response

from durak.engine.errors import InputError

_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".py": "text/plain",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}
_FOREVER = "public, max-age=31536000, immutable"


def find_site() -> Path:
    """The site inside an installed package, or a checkout's dist/."""
    here = Path(__file__).parent
    for folder in (here.parent / "site/static", here.parents[1] / "dist"):
        if (folder / "index.html").is_file():
            return folder
    raise InputError("no_site", "the site is not built: run python build.py")


def _accepted(request: Request) -> list[str]:
    offers = request.headers.get("accept-encoding", "").lower().replace(" ", "").split(",")
    return [name for name, _, q in (o.partition(";q=") for o in offers) if q.strip("0.") or not q]


def _with_meta(page: str, name: str, value: str) -> str:
    return re.sub(f'("{name}" content=")[^"]*', lambda tag: tag[1] + html.escape(value), page)


def _page(request: Request, text: str, address: str) -> Response:
    """index.html, pointed at this server's leaderboard and at its own picture."""
    here = html.escape(str(request.base_url))
    text = text.replace('name="leaderboard" content=""', 'name="leaderboard" content="./"')
    text = text.replace('content="./social.png"', f'content="{here}social.png"')
    if address:
        text = _with_meta(text, "address", address)
        text = _with_meta(text, "og:image", urljoin(address, "social.png"))
    body, headers = text.encode(), {}
    if "gzip" in _accepted(request):
        body, headers = gzip.compress(body, mtime=0), {"content-encoding": "gzip"}
    tag = f'"{sha256(body).hexdigest()[:32]}"'
    return Response(body, media_type="text/html", headers={**headers, "etag": tag})


class StaticSite:
    def __init__(self, folder: Path, address: str = "") -> None:
        self._folder, self._address, self._built = folder, address, -1
        self._names: set[str] = set()

    def _has(self, name: str) -> bool:
        # A rebuild replaces the folder under a running server.
        if (built := (self._folder / "index.html").stat().st_mtime_ns) != self._built:
            files = (path for path in self._folder.rglob("*") if path.is_file())
            self._names = {path.relative_to(self._folder).as_posix() for path in files}
            self._built = built
        return name in self._names

    def _file(self, request: Request, name: str) -> Response:
        path, headers = self._folder / name, {}
        kind = _TYPES.get(path.suffix, "application/octet-stream")
        for encoding, suffix in (("br", ".br"), ("gzip", ".gz")):
            if encoding in _accepted(request) and name + suffix in self._names:
                path, headers = self._folder / (name + suffix), {"content-encoding": encoding}
                break
        return FileResponse(path, media_type=kind, headers=headers, stat_result=path.stat())

    def _not_found(self) -> Response:
        headers = {"cache-control": "no-store", "x-content-type-options": "nosniff"}
        if "404.html" in self._names:
            return HTMLResponse((self._folder / "404.html").read_bytes(), 404, headers)
        return PlainTextResponse("Not found", 404, headers)

    async def send(self, request: Request) -> Response:
        name = request.path_params["name"] or "index.html"
        if not self._has(name):
            return self._not_found()
        if name == "index.html":
            text = (self._folder / name).read_text(encoding="utf-8")
            response = _page(request, text, self._address)
        else:
            response = self._file(request, name)
        if response.headers["etag"] in request.headers.get("if-none-match", ""):
            response = Response(status_code=304, headers={"etag": response.headers["etag"]})
        response.headers["cache-control"] = _FOREVER if name.startswith("assets/") else "no-cache"
        response.headers["vary"] = "accept-encoding"
        response.headers["x-content-type-options"] = "nosniff"
        return response
