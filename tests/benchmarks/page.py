"""The page in play: answer to a tap, long tasks, Hard's thinking time, and memory."""

import json
import time

from playwright.sync_api import sync_playwright

from durak.bots.versions import choose, newest
from durak.engine.view import view_of
from durak.formats.records import record_of
from tests.benchmarks._figures import spread
from tests.browser.driving import Player, launch_chromium, save_of, second_worker
from tests.playing import finished_match
from tests.servers import StaticHost

TIMED_GAMES, MEMORY_GAMES = 12, 25
WATCH = """window.longTasks = []; window.taps = [];
new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration)))
  .observe({ type: "longtask" });
addEventListener("click", ({ target }) => requestAnimationFrame(() =>
  taps.push(!target.isConnected || target.hidden ||
    Boolean(target.closest("[data-mark=played]")))), true);"""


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

    records = [record_of(finished_match(f"review{n}", "medium", "game", learner)) for n in range(5)]
    player.store(*(save_of(record, name=record["seed"]) for record in records))
    player.open()
    player.wait_for_engine()
    seconds = []
    for record in records:
        start = time.monotonic()
        player.jump(f"?view=review&id={record['seed']}")
        player.page.locator(".bar progress").wait_for(state="hidden")
        seconds.append(round(time.monotonic() - start, 1))
    print(f"Seconds for a whole review of a learner's game: {sorted(seconds)}")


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
        for seats in (2, 6):
            responsiveness(tester, seats)
        reviewing(tester)
        thinking(tester, site)
        memory(tester)
