"""The page in play: answer to a tap, long tasks, Hard's thinking time, and memory.

`python build.py bench page coach` times only the analysis board and reviews.
"""

import json
import sys
import time

from playwright.sync_api import sync_playwright

from durak.bots.versions import choose, newest
from durak.engine.view import view_of
from durak.formats.position import position_of
from durak.formats.records import record_of
from tests.benchmarks._figures import spread
from tests.browser.driving import Player, launch_chromium, save_of, second_worker
from tests.browser.positions import position_link
from tests.playing import finished_match
from tests.servers import StaticHost

TIMED_GAMES, REVIEWED_GAMES, MEMORY_GAMES = 12, 30, 25
WATCH = """window.longTasks = []; window.taps = [];
new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration)))
  .observe({ type: "longtask" });
addEventListener("click", ({ target }) => requestAnimationFrame(() =>
  taps.push(!target.isConnected || target.hidden ||
    Boolean(target.closest("[data-mark=played]")))), true);"""

TALONS = (24, 16, 10, 6, 6, 5, 4, 3, 2, 1, 0, 0)  # the most in each position that is analysed
# The milliseconds from following a link until a ranking is drawn, and until it is firm.
RANK = """(link) => new Promise((resolve) => {
  const [start, old] = [performance.now(), document.querySelector(".ranked")];
  let first;
  function look() {
    const list = document.querySelector(".ranked");
    if (list && list !== old) first ??= performance.now() - start;
    if (first && list?.matches("[data-firm]")) resolve([first, performance.now() - start]);
    else requestAnimationFrame(look);
  }
  history.pushState({}, "", link);
  dispatchEvent(new Event("popstate"));
  look();
})"""
# The milliseconds from following a link until its review is whole, and those of its longest step.
REVIEW = """(link) => new Promise((resolve) => {
  const start = performance.now();
  let [shown, since, longest] = [undefined, start, 0];
  function look() {
    const [now, value] = [performance.now(), document.querySelector(".bar progress")?.value];
    if (value !== shown) [since, longest] = [now, Math.max(longest, now - since)];
    if (value === undefined && shown !== undefined) return resolve([now - start, longest]);
    shown = value;
    setTimeout(look, 20);
  }
  history.pushState({}, "", link);
  dispatchEvent(new Event("popstate"));
  look();
})"""


def responsiveness(player, seats):
    player.open(f"?play=game&seats={seats}&level=hard&seed=taps&speed=normal")
    player.page.evaluate(WATCH)
    start = time.monotonic()
    while player.move(player.offered()[0]) == "your-turn":
        pass
    print(f"{seats} seats: {len(player.moves())} moves in {time.monotonic() - start:.0f} s")
    taps, tasks = player.page.evaluate("[taps, longTasks]")
    print(f"Taps that showed in the next frame: {sum(taps)} of {len(taps)}")
    print(f"Main-thread tasks over 50 ms in that game: {[round(task) for task in tasks]}")


def thinking(player, host):
    commands = []
    for seed in range(TIMED_GAMES):
        match = finished_match(f"think{seed}", "hard", "game")
        game = match.games[0]
        for ply in range(len(game.history)):
            match.games[0] = game
            match.games[0] = before = match.position(0, ply)
            if before.mover == 1 and len(before.legal) > 1:
                commands.append(
                    json.dumps({"do": "step", "record": {**record_of(match), "opponent": newest()}})
                )
    timed = second_worker(player.run, host, commands)
    print(f"Hard's unforced move, from question to answer: {spread(taken for _, taken in timed)}")


def reviewing(player):
    def learner(game):
        return choose("hedgehog", view_of(game, 0))

    seeds = [f"review{number}" for number in range(REVIEWED_GAMES)]
    records = [record_of(finished_match(seed, "medium", "game", learner)) for seed in seeds]
    player.store(*(save_of(record, name=record["seed"]) for record in records))
    player.open()
    player.wait_for_engine()
    timed = [player.page.evaluate(REVIEW, f"?view=review&id={seed}") for seed in seeds]
    wholes, steps = zip(*timed, strict=True)
    print(f"A whole review of a learner's game: {spread(wholes)}")
    print(f"The longest step of any: {max(steps):.0f} ms")


def positions_to_analyse():
    """From real games. In every third, the discards are forgotten."""
    for number, talon in enumerate(TALONS):
        match = finished_match(f"board{number}", "medium", "game")
        games = (match.position(0, ply) for ply in range(len(match.games[0].history)))
        game = next(one for one in games if len(one.talon) <= talon and len(one.legal) > 1)
        position = position_of(view_of(game, game.mover))
        yield position | {"discards": ""} if number % 3 == 1 else position


def analysis(player):
    """Python is up and the editor has been seen, but the second worker has yet to start."""
    links = [position_link(position) for position in positions_to_analyse()]
    player.open("?view=analysis")
    player.wait_for_engine()
    player.page.wait_for_timeout(2000)  # less than it takes to set a position up
    first, firm = zip(*(player.page.evaluate(RANK, link) for link in links), strict=True)
    print(f"The board's first ranking: {spread(first)}; of the first position, {first[0]:.0f} ms")
    print(f"The board's firm ranking: {spread(firm)}")


def memory(player):
    player.open("?play=game&level=hard&speed=instant")
    tools = player.page.context.new_cdp_session(player.page)
    for played in range(1, MEMORY_GAMES + 3):
        player.autoplay()
        player.page.locator(".lesson a").wait_for()
        if played in (2, 12, 2 + MEMORY_GAMES):
            for _ in range(3):
                tools.send("HeapProfiler.collectGarbage")
            script = tools.send("Runtime.getHeapUsage")["usedSize"] / 2**20
            heaps = (one.evaluate("python._module.HEAPU8.length") for one in player.page.workers)
            python = " and ".join(f"{heap / 2**20:.0f}" for heap in heaps)
            nodes = tools.send("Memory.getDOMCounters")["nodes"]
            print(f"After {played} games: Python {python} MB, page {script:.1f} MB, {nodes} nodes")
        player.move("next")


if __name__ == "__main__":
    with StaticHost() as site, sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        phone = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
        tester = Player(chromium.new_page(**phone, service_workers="block"), site.url, touch=True)
        tester.page.set_default_timeout(300_000)  # whoever is out watches to the end
        analysis(tester)
        reviewing(tester)
        if sys.argv[1:] == ["coach"]:
            sys.exit()
        for seats in (2, 6):
            responsiveness(tester, seats)
        thinking(tester, site)
        memory(tester)
