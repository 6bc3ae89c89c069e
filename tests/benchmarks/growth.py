"""How long screens take to come up as saves grow, and what an export of them all needs."""

import argparse
import json
import re
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from durak.formats.records import record_of
from tests.benchmarks.startup import hosting
from tests.browser.driving import READ_AND_WRITE, TODAY, chromium_options, save_of
from tests.playing import finished_match
from tests.servers import DIST

SCREENS = {"Home": "", "Statistics": "?view=stats", "History": "?view=history"}
WATCH = """new MutationObserver(() => {
  if (document.body?.dataset.state === "home") window.up ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });"""
# Ten matches a day, going back from today.
FILL = f"""async ([text, from, count, now]) => {{
  const saves = JSON.parse(text), write = {READ_AND_WRITE.replace("getAll()", "count()")};
  await write(Array.from({{ length: count }}, (_, at) => {{
    const number = from + at, save = saves[number % saves.length], time = now - number * 864e4;
    const record = {{ ...save.record, seed: `s${{number}}` }};
    return {{ ...save, id: `m${{number}}`, record, started: time, updated: time }};
  }}));
}}"""
END_A_GAME = """() => new Promise((resolve) => {
  indexedDB.open("durak").onsuccess = ({ target: { result } }) => {
    if (result.version < 2) return resolve();
    const sums = result.transaction("sums", "readwrite").objectStore("sums");
    sums.put("later", "edition").onsuccess = () => resolve();
  };
})"""


def filled(playwright, stack, url, saves, count):
    """A browser of its own, whose saves are on disk, as a phone's are."""
    folder = stack.enter_context(tempfile.TemporaryDirectory())
    context = playwright.chromium.launch_persistent_context(
        folder, service_workers="block", **chromium_options(playwright)
    )
    stack.callback(context.close)
    context.set_default_timeout(600_000)
    context.add_init_script(WATCH)
    page = context.pages[0]
    page.goto(url + "credits.txt")
    for start in range(0, count, 1000):
        now = page.evaluate("Date.parse", TODAY)
        page.evaluate(FILL, [json.dumps(saves), start, min(1000, count - start), now])
    return folder, page


def opening(page, url):
    page.goto(url)
    milliseconds = page.wait_for_function("window.up", polling=50).json_value()
    page.goto(url.split("?")[0] + "credits.txt")  # or its Python would slow the next one
    return milliseconds


def megabytes(folder, field):
    """Of each of the browser's processes."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        try:
            command, status = ((process / name).read_text() for name in ("cmdline", "status"))
            parent = re.search(r"PPid:\s+(\d+)", status)[1]
            found.append((process.name, parent, folder in command, status))
        except OSError:
            continue
    ours = {name for name, _, named, _ in found if named}
    for _ in range(3):
        ours |= {name for name, parent, *_ in found if parent in ours}
    sizes = (re.search(rf"{field}:\s+(\d+)", status) for name, *_, status in found if name in ours)
    return [int(size[1]) / 1000 for size in sizes if size]


def export(folder, page, url):
    page.goto(url + "?view=settings")
    page.wait_for_selector("body[data-engine=ready]")
    peak, downloads, start = 0, [], page.evaluate("performance.now()")
    page.on("download", lambda download: downloads.append(download))
    page.get_by_role("button", name="Export").dispatch_event("click")
    while not downloads:
        peak = max(peak, sum(megabytes(folder, "RssAnon")))
        page.wait_for_timeout(100)
    seconds = (page.evaluate("performance.now()") - start) / 1000
    size, largest = downloads[0].path().stat().st_size / 1e6, max(megabytes(folder, "VmHWM"))
    print(f"  Export of {size:.0f} MB: {seconds:.0f} s. The whole browser's own memory peaked at")
    print(f"  {peak:.0f} MB, and its largest process, with its libraries, at {largest:.0f} MB.")


def measure(playwright, site, saves, options):
    with ExitStack() as stack:
        url, _ = stack.enter_context(hosting(site, False))
        browsers = {count: filled(playwright, stack, url, saves, count) for count in options.counts}
        for count, (_, page) in browsers.items():
            print(f"  First visit with {count} matches: {opening(page, url):.0f} ms")
        for name, query in SCREENS.items():
            runs = [
                [opening(page, url + query) for _, page in browsers.values()]
                for _ in range(options.runs)
            ]
            times = [median(column) for column in zip(*runs, strict=True)]
            print(f"  {name}:", ", ".join(f"{ms:.0f} ms ({ms / times[0]:.2f})" for ms in times))
        for count, (_, page) in browsers.items():
            page.evaluate(END_A_GAME)
            print(f"  Home with {count} matches, just after a game: {opening(page, url):.0f} ms")
        export(*browsers[options.counts[-1]], url)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, metavar="DIST", help="another build of the site")
    parser.add_argument("--counts", type=int, nargs="+", default=[30, 3000, 30000])
    parser.add_argument("--runs", type=int, default=7)
    arguments = parser.parse_args()
    matches = [save_of(record_of(finished_match(f"growth{n}"))) for n in range(10)]
    with sync_playwright() as driver:
        for build in filter(None, (DIST, arguments.against)):
            print(f"{build}, with {arguments.counts} saved matches:")
            measure(driver, build, matches, arguments)
