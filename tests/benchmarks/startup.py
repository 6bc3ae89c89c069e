"""The page's size and start-up, against the same page on the stock runtime."""

import http.server
import mimetypes
import re
import tempfile
import threading
import time
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from durak.site.assemble import Options, build_site
from tests.browser.driving import launch_chromium
from tests.servers import DIST, ROOT

RUNS = 3
BYTES_PER_SECOND, LATENCY = 9e6 / 8, 0.1
WATCH = """window.times = {};
new MutationObserver(() => {
  const { engine, state } = document.body?.dataset ?? {};
  if (engine === "ready") times.ready ??= performance.now();
  if (state === "your-turn") times.tappable ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-engine", "data-state"] });"""
PARTS = {
    "interpreter (wasm)": r"\.wasm",
    "interpreter (JavaScript)": r"pyodide-|interpreter-",
    "standard library": "stdlib-",
    "PyScript": "pyscript-",
    "engine and AI": "game-|worker-",
    "coach": "coach-",
    "court cards": r"\.webp",
    "fonts": r"\.woff2",
    "a year of openings": "daily-",
    "four languages": "texts-",
    "page, icons and the rest": "",
}


def sent(path, suffix):
    packed = path.with_name(path.name + suffix)
    return packed if packed.exists() else path


class Handler(http.server.BaseHTTPRequestHandler):
    """Sends gzip. It does the throttling itself, since DevTools' does not reach every worker."""

    protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

    def do_GET(self):
        server = self.server
        path = server.folder / (self.path.split("?")[0].lstrip("/") or "index.html")
        body = sent(path, ".gz").read_bytes() if path.is_file() else b""
        server.log.append((path.name, len(body)))
        time.sleep(LATENCY * server.slow)
        self.send_response(200 if body else 404)
        self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "text/plain")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=3600")
        if sent(path, ".gz") != path:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        for start in range(0, len(body), 8192):
            chunk = body[start : start + 8192]
            with server.wire:
                server.free_at = max(server.free_at, time.monotonic() - 0.01)
                due = server.free_at = server.free_at + server.slow * len(chunk) / BYTES_PER_SECOND
            time.sleep(max(0, due - time.monotonic()))
            self.wfile.write(chunk)

    def log_message(self, *_):
        pass


@contextmanager
def hosting(folder, slow):
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.folder, server.slow, server.log, server.free_at = folder, slow, [], 0
        server.wire, server.handle_error = threading.Lock(), lambda *_: None
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/", server.log
        server.shutdown()


def visits(browser, folder, slow):
    """The times of a first visit to the daily, and of a return."""
    with hosting(folder, slow) as (url, _), browser.new_context(service_workers="block") as context:
        context.add_init_script(WATCH)
        page, found = context.new_page(), []
        for _ in range(1 if slow else 2):
            page.goto(f"{url}?play=daily")
            page.wait_for_function("times.ready && times.tappable", polling=200, timeout=120_000)
            found.append(page.evaluate("times"))
        return found


def sizes(browser):
    files = [path for path in DIST.rglob("*.*") if path.suffix not in (".gz", ".br")]
    gzip, brotli = Counter(), Counter()
    for path in files:
        part = next(name for name, pattern in PARTS.items() if re.search(pattern, path.name))
        gzip[part] += sent(path, ".gz").stat().st_size
        brotli[part] += sent(path, ".br").stat().st_size
    for part in PARTS:
        print(f"{part}: {gzip[part] / 1000:,.0f} kB gzipped, {brotli[part] / 1000:,.0f} Brotli")
    print(f"In all: {gzip.total() / 1000:,.0f} kB gzipped, {brotli.total() / 1000:,.0f} Brotli")
    for language in ("en", "ru", "uk", "ro"):
        with hosting(DIST, False) as (url, log), browser.new_context(locale=language) as context:
            page = context.new_page()
            page.route(re.compile("pyscript-|worker-"), lambda route: route.abort())
            page.goto(url)
            page.wait_for_selector(".home")
            page.wait_for_timeout(1000)
            print(f"Home in {language}: {sum(size for _, size in log) / 1000:.0f} kB gzipped")


def times(browser, stock):
    runs = [
        [visits(browser, folder, False) + visits(browser, folder, True) for folder in (DIST, stock)]
        for _ in range(RUNS)
    ]
    for label, visit, moment in (
        ("Engine ready, first visit", 0, "ready"),
        ("Engine ready, return visit", 1, "ready"),
        ("Engine ready, throttled first visit", 2, "ready"),
        ("First card tappable, throttled first visit", 2, "tappable"),
    ):
        ours = median(lean[visit][moment] for lean, _ in runs)
        theirs = median(plain[visit]["ready"] for _, plain in runs)
        print(f"{label}: {ours:.0f} ms; stock is ready in {theirs:.0f}; ratio {ours / theirs:.2f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        build_site(ROOT, Path(scratch, "stock"), Options(stock=True))
        chromium = launch_chromium(playwright)
        sizes(chromium)
        times(chromium, Path(scratch, "stock"))
