"""Playing the real page in Chromium."""

import json
import os
import shutil
import time
from datetime import date, datetime, timedelta
from urllib.parse import urlencode

from playwright.sync_api import expect

from durak.formats.records import record_of, replay
from durak.server.leaderboard.days import today
from durak.session.dispatch import perform
from durak.session.parts import PARTS
from tests.playing import daily_record, names
from tests.servers import DIST

TODAY = today(time.time())
SETTLED = ("your-turn", "game-over", "match-over", "error")
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]

READ_AND_WRITE = """async (rows) => {
  const done = (request) =>
    new Promise((resolve) => { request.onsuccess = () => resolve(request.result); });
  const opening = indexedDB.open("durak"); // a new one is as the first release made it
  opening.onupgradeneeded = () => opening.result.createObjectStore("saves", { keyPath: "id" });
  const database = await done(opening);
  const transaction = database.transaction(database.objectStoreNames, "readwrite");
  if (rows.length && database.version > 1) transaction.objectStore("sums").clear(); // index again
  for (const row of rows) transaction.objectStore("saves").put(row);
  const all = await done(transaction.objectStore("saves").getAll());
  await new Promise((resolve) => { transaction.oncomplete = resolve; });
  database.close();
  return all;
}"""

# Plays the first playable card, or else the last button, until the page is in one of these states.
AUTOPLAY = """(stops) => new Promise((resolve) => {
  const act = () => {
    const { state } = document.body.dataset;
    if (stops.includes(state) || state === "error") return resolve(state);
    const card = document.querySelector("[data-legal]");
    const buttons = [...document.querySelectorAll("[data-action]:not([hidden])")];
    if (state === "your-turn" || state === "game-over") (card ?? buttons.at(-1)).click();
    setTimeout(act, 20);
  };
  act();
})"""

_ASK = """async (files, parts, commands) => {
  const { launch } = await import(files.launcher);
  const worker = await launch(files, () => {});
  for (const [name, url] of parts) {
    await worker.sync.add_part(name, new Uint8Array(await (await fetch(url)).arrayBuffer()));
  }
  const replies = [];
  for (const command of commands) {
    const start = performance.now();
    replies.push([await worker.sync.handle(command), performance.now() - start]);
  }
  worker.terminate();
  return replies;
}"""


def second_worker(run, host, commands):
    """Each command's answer and milliseconds, from a worker started by the site's own loader."""
    stems = {
        "launcher": "pyscript-*.js",
        "interpreter": "interpreter-*.js",
        "script": "worker-*.py",
        "wheel": "game-*.whl",
    }

    def url(stem):
        return f"{host.url}assets/{next(host.folder.glob(f'assets/{stem}')).name}"

    parts = [[name, url(f"{name}-{'[0-9a-f]' * 10}.whl")] for name in PARTS]
    return run(_ASK, {key: url(stem) for key, stem in stems.items()}, parts, commands)


def chromium_options(playwright, *flags):
    # The shell has no windows to draw, which makes the tests much quicker.
    programs = (
        os.environ.get("CHROMIUM", ""),
        "chromium-headless-shell",
        "chromium",
        "chromium-browser",
        "google-chrome",
    )
    found = next(filter(None, map(shutil.which, programs)), None)
    usual = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
    found = found or shutil.which(usual) or shutil.which(playwright.chromium.executable_path)
    assert found, "Chromium was not found. Install it, or set CHROMIUM to its path."
    return {"executable_path": found, "args": [*QUIET, *flags]}


def launch_chromium(playwright, *flags):
    return playwright.chromium.launch(**chromium_options(playwright, *flags))


def save_of(record, kind="play", name="test"):
    reply, now = perform({"do": "show", "record": record, "kind": kind}), 1000 * time.time() // 1
    stamps = {"started": int(now), "updated": int(now), "revision": 1, "abandoned": False}
    name = record["seed"] if kind == "ranked" else name
    return {"format": 1, "id": name, "kind": kind, "start": 0, **stamps, **reply}


def nearly_finished(record):
    """The record up to the player's last decision, and that decision."""
    match = replay(record)
    history = match.games[-1].history
    choices = [n for n, (seat, _) in enumerate(history) if seat == 0]
    ply = max(n for n in choices if names(match.position(-1, n).legal) != ["done"])
    match.games[-1] = match.position(-1, ply)
    return record_of(match), names([history[ply][1]])[0]


def days_ago(count):
    return (date.fromisoformat(TODAY) - timedelta(count)).isoformat()


def ranked_save(day, level="easy", **fields):
    noon = int(1000 * datetime.fromisoformat(f"{day}T12:00Z").timestamp())
    save = save_of(daily_record(day, level), "ranked")
    return {**save, "started": noon, "updated": noon, **fields}


def challenge(day=TODAY, **changes):
    claim = {"level": "easy", "from": "Ana", "games": "w140-l-d-w100-w200", "score": 640}
    return "?" + urlencode({"challenge": day, **claim, **changes})


def centre(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Fingers:
    """Touches as a phone reports them: broad, and with a beginning, a middle and an end."""

    def __init__(self, player):
        self._session = player.page.context.new_cdp_session(player.page)

    def send(self, kind, *points):
        size = {"radiusX": 14, "radiusY": 14}
        touches = [{"x": x, "y": y, "id": n, **size} for n, (x, y) in enumerate(points)]
        event = {"type": f"touch{kind}", "touchPoints": touches}
        self._session.send("Input.dispatchTouchEvent", event)

    def tap(self, point):
        self.send("Start", point)
        self.send("End")

    def slide(self, start, end):
        """Leaves the finger down."""
        self.send("Start", start)
        for step in range(1, 6):
            self.send("Move", [a + (b - a) * step / 5 for a, b in zip(start, end, strict=True)])


class Player:
    def __init__(self, page, url, touch):
        self.page, self.url, self.touch = page, url, touch

    def open(self, query="", until=("home", *SETTLED)):
        self.page.goto(self.url + query)
        return self.wait(*until)

    def jump(self, query, save=None, until=("home", *SETTLED)):
        """Goes to an address within this visit, so that Python stays up."""
        go = """([query, save]) => {
          document.body.dataset.state = "";
          history.pushState({ save }, "", query);
          dispatchEvent(new Event("popstate"));
        }"""
        self.page.evaluate(go, [query, save])
        return self.wait(*until)

    def wait(self, *states):
        check = "(states) => states.find((state) => state === document.body?.dataset.state)"
        return self.page.wait_for_function(check, arg=list(states or SETTLED)).json_value()

    def run(self, function, *values):
        return self.page.evaluate(f"(values) => ({function})(...values)", list(values))

    def wait_for_engine(self):
        self.page.wait_for_selector("body[data-engine=ready]", state="attached")

    def press(self, target):
        if isinstance(target, str):
            link, button = (self.page.get_by_role(role, name=target) for role in ("link", "button"))
            target = link.or_(button).last
        if self.touch:
            target.tap()
        else:
            target.click()

    def card(self, card):
        return self.page.locator(f'[data-zone=hand][data-card="{card}"]')

    def move(self, move):
        action = self.page.locator(f'[data-action="{move}"]')
        self.press(self.card(move) if len(move) == 2 else action)
        return self.wait()

    def offered(self):
        controls = self.page.locator("button[data-legal], [data-action]:visible")
        return controls.evaluate_all("(all) => all.map((e) => e.dataset.card ?? e.dataset.action)")

    def details(self):
        """Opens those of the result."""
        self.press(self.page.locator(".result").get_by_role("button", name="Details"))

    def cards(self, zone):
        found = self.page.locator(f"[data-zone={zone}]")
        return found.evaluate_all("(all) => all.map((element) => element.dataset.card)")

    def autoplay(self, *stops):
        return self.page.evaluate(AUTOPLAY, list(stops or ("game-over", "match-over")))

    def saves(self):
        # As text, which Playwright carries many times faster than objects.
        text = self.page.evaluate(f"({READ_AND_WRITE})([]).then(JSON.stringify)")
        return sorted(json.loads(text), key=lambda save: save.get("updated", 0))

    def record(self):
        return self.saves()[-1]["record"]

    def record_in_play(self):
        name = self.page.evaluate("history.state.save")
        return next(save["record"] for save in self.saves() if save["id"] == name)

    def moves(self):
        return self.record()["games"][-1]["moves"].split()

    def store(self, *saves, **settings):
        """Puts saves and settings on the device, before the game is opened."""
        self.page.goto(self.url + "credits.txt")
        write = f"async (text) => void await ({READ_AND_WRITE})(JSON.parse(text))"
        self.page.evaluate(write, json.dumps(saves))
        text = json.dumps({"format": 1, "speed": "instant", **settings})
        self.page.evaluate("(text) => localStorage.setItem('durak.settings', text)", text)

    def sign_in(self, secret, name, **more):
        profile = json.dumps({"format": 1, "secret": secret, "name": name, **more})
        self.page.evaluate("(text) => localStorage.setItem('durak.profile', text)", profile)

    def profile(self):
        return self.page.evaluate("JSON.parse(localStorage['durak.profile'])")

    def change_worker(self, change):
        """Serves the worker's Python as `change` rewrites it."""
        body = change(next(DIST.glob("assets/worker-*.py")).read_text("utf-8"))
        self.page.context.route("**/worker-*.py", lambda route: route.fulfill(body=body))

    def set_clock(self, instant):
        self.page.clock.set_fixed_time(datetime.fromisoformat(instant))

    def choose_file(self, content):
        text = content if isinstance(content, str) else json.dumps(content)
        file = {"name": "file.json", "mimeType": "text/plain", "buffer": text.encode()}
        self.page.locator("input[type=file]").set_input_files(file)

    def sees(self, text, within="body"):
        expect(self.page.locator(within).first).to_contain_text(text, use_inner_text=True)

    def is_playing(self, opponent, condition):
        self.sees(opponent, ".seats")
        self.sees(condition, ".bar")

    def resume(self, record, kind="play", **settings):
        self.store(save_of(record, kind), **settings)
        self.open()
        self.press(self.page.locator(".tile.red, .tile.daily").last)
        return self.wait()

    def drag(self, source, target):
        source.hover()
        self.page.mouse.down()
        self.page.mouse.move(*centre(target), steps=4)
        self.page.mouse.up()
        return self.wait()
