"""The page's size and start-up, against the same page on the stock runtime or another build."""

import argparse
import http.server
import mimetypes
import os
import re
import signal
import tempfile
import threading
import time
from collections import Counter
from contextlib import contextmanager, nullcontext, suppress
from itertools import count
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from durak.bots.versions import VERSIONS
from durak.session.dispatch import perform
from durak.site.assemble import Options, build_site
from tests.browser.driving import launch_chromium
from tests.servers import DIST, ROOT

BYTES_PER_SECOND, LATENCY = 9e6 / 8, 0.1
WATCH = """window.times = {};
// The stock runtime reports no progress, so on a slow processor the page would give up on it.
const later = setTimeout;
window.setTimeout = (work, time, ...rest) => later(work, time >= 20000 ? 120000 : time, ...rest);
new MutationObserver(() => {
  const { engine, state } = document.body?.dataset ?? {};
  if (engine === "ready") times.ready ??= performance.now();
  if (state === "your-turn") times.tappable ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-engine", "data-state"] });"""
PARTS = {
    "published interpreter, only if needed": "published-",
    "interpreter (wasm)": r"\.wasm",
    "interpreter (JavaScript)": r"pyodide-|interpreter-",
    "standard library": "stdlib-",
    "PyScript": "pyscript-",
    "engine": "game-|worker-",
    "computer": "|".join(VERSIONS),
    "coach": "coach-",
    "court cards": r"\.webp",
    "fonts": r"\.woff2",
    "openings, of which a visit fetches one": "daily-|tutorial-",
    "four languages": "texts-|more-",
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


def games_that_the_computer_opens():
    """In these, the player's first turn follows the computer's first answer."""
    for seed in map(str, count()):
        deal = {"do": "start", "mode": "game", "level": "medium", "seed": seed, "kind": "play"}
        if perform(deal)["screen"]["state"] == "waiting":
            yield f"?play=game&level=medium&seed={seed}&speed=instant"


def renderers(browser):
    session = browser.new_browser_cdp_session()
    found = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    return [process["id"] for process in found if process["type"] == "renderer"]


@contextmanager
def quarter_speed(processes):
    """Stops the page for 15 ms in every 20, since DevTools cannot slow a worker."""
    done = threading.Event()

    def stutter():
        while not done.is_set():
            for order, seconds in ((signal.SIGSTOP, 0.015), (signal.SIGCONT, 0.005)):
                for process in processes:
                    with suppress(ProcessLookupError):
                        os.kill(process, order)
                time.sleep(seconds)

    thread = threading.Thread(target=stutter)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def peak_megabytes(processes):
    statuses = (Path(f"/proc/{process}/status").read_text() for process in processes)
    return max(int(re.search(r"VmHWM:\s+(\d+)", status)[1]) for status in statuses) / 1000


def visits(browser, folder, slow, *queries, slow_processor=False):
    """One visitor's visits, each as far as the player's first turn."""
    with hosting(folder, slow) as (url, _), browser.new_context(service_workers="block") as context:
        context.add_init_script(WATCH)
        page, found = context.new_page(), []
        for query in queries:
            page.wait_for_timeout(3000 * len(found))  # nobody comes back at once
            page.goto(url + "404.html")  # so that the page's process is there to be slowed
            processes = renderers(browser)
            with quarter_speed(processes) if slow_processor else nullcontext():
                page.goto(url + query)
                ended = "times.tappable || document.body.dataset.state === 'error'"
                page.wait_for_function(ended, polling=200, timeout=120_000)
            assert page.evaluate("times.tappable"), (folder, page.inner_text("body"))
            found.append({**page.evaluate("times"), "memory": peak_megabytes(processes)})
        return found


def moments(browser, folder):
    games = games_that_the_computer_opens()
    first, second = next(games), next(games)
    found = {}
    for processor in ("", ", quarter speed"):
        seen = visits(browser, folder, False, first, second, slow_processor=bool(processor))
        seen += visits(browser, folder, True, first, slow_processor=bool(processor))
        for label, visit in zip(("first visit", "return", "throttled"), seen, strict=True):
            found[f"Engine ready, {label}{processor} (ms)"] = visit["ready"]
            found[f"Computer's first answer, {label}{processor} (ms)"] = visit["tappable"]
    (daily,) = visits(browser, folder, True, "?play=daily")
    found["Daily's first card tappable, throttled (ms)"] = daily["tappable"]
    return {**found, "Peak memory of a first visit (MB)": seen[0]["memory"]}


def fetched(browser):
    """Against Hard, which needs the most. The browser's cache answers a second request."""
    game = next(games_that_the_computer_opens()).replace("medium", "hard")
    with hosting(DIST, True) as (url, log), browser.new_context() as context:
        page = context.new_page()
        page.goto(url + game)
        page.wait_for_selector("body[data-state=your-turn]", timeout=60_000)
        print(f"Asked for before Hard's first answer: {sum(size for _, size in log) / 1e6:.2f} MB")
        page.wait_for_function("navigator.serviceWorker.controller")
        print(f"A first visit, with the offline store: {sum(size for _, size in log) / 1e6:.2f} MB")


def sizes(browser):
    files = [path for path in DIST.rglob("*.*") if path.suffix not in (".gz", ".br")]
    gzip, brotli = Counter(), Counter()
    for path in files:
        part = next(name for name, pattern in PARTS.items() if re.search(pattern, path.name))
        gzip[part] += sent(path, ".gz").stat().st_size
        brotli[part] += sent(path, ".br").stat().st_size
    for part in PARTS:
        print(f"{part}: {gzip[part] / 1000:,.0f} kB gzipped, {brotli[part] / 1000:,.0f} Brotli")
    for language in ("en", "ru", "uk", "ro"):
        with hosting(DIST, False) as (url, log), browser.new_context(locale=language) as context:
            page = context.new_page()
            page.route(re.compile("pyscript-|worker-|interpreter-"), lambda route: route.abort())
            page.goto(url)
            page.wait_for_selector(".home")
            page.wait_for_timeout(1000)
            print(f"Home in {language}: {sum(size for _, size in log) / 1000:.0f} kB gzipped")


def times(browser, other, runs):
    found = {DIST: [], other: []}
    for run in range(runs):
        for folder in (DIST, other) if run % 2 else (other, DIST):
            found[folder].append(moments(browser, folder))
    for label in found[DIST][0]:
        ours, theirs = (sorted(run[label] for run in found[folder]) for folder in (DIST, other))
        this, that = (f"{median(ms):.0f} ({ms[0]:.0f} to {ms[-1]:.0f})" for ms in (ours, theirs))
        print(f"{label}: {this} against {that}; ratio {median(ours) / median(theirs):.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, metavar="DIST", help="another build of the site")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        if not options.against:
            build_site(ROOT, Path(scratch), Options(interpreter="stock"))
        chromium = launch_chromium(playwright)
        sizes(chromium)
        fetched(chromium)
        times(chromium, options.against or Path(scratch), options.runs)
