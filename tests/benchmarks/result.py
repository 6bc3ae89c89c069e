"""How long after a daily's last card its whole result is there, at a person's pace."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from datetime import date, timedelta
from functools import partial

from playwright.sync_api import sync_playwright

from durak.bots.versions import choose
from durak.engine.view import view_of
from durak.formats.records import replay
from tests.benchmarks.startup import quarter_speed, renderers
from tests.browser.driving import Player, launch_chromium
from tests.playing import daily_record, names
from tests.servers import StaticHost

THINKING, BETWEEN_GAMES = 1500, 4000
# From the first frame that shows the match's last move, to a result that lacks nothing.
PLAY = """([moves, thinking, betweenGames]) => new Promise((resolve) => {
  const find = (selector) => document.querySelector(selector);
  const waits = [];
  let [ended, tapped, due] = [];
  function look() {
    const [{ state }, now] = [document.body.dataset, performance.now()];
    if (tapped && !find("[data-mark=played]")) {
      waits.push(now - tapped);
      tapped = undefined;
    }
    if (/3/.test(find(".figure b").textContent)) ended ??= now;
    if (find(".likeness") && find(".lesson a") && find("[data-hard-score]"))
      return resolve([now - ended, waits]);
    const pause = { "your-turn": thinking, "game-over": betweenGames }[state];
    due = pause && (due || now + pause);
    if (now > due) {
      const move = state === "game-over" ? "next" : moves.shift();
      [due, tapped] = [undefined, move === "next" ? undefined : now];
      find(`.held[data-card="${move}"], [data-action="${move}"]`).click();
    }
    setTimeout(look, 25);
  }
  look();
})"""


def learners_moves(day):
    """The Hedgehog's against Wolf, without those that the page makes for it."""
    match = replay(daily_record(day, "medium", lambda game: choose("hedgehog", view_of(game, 0))))
    return [
        names([move])[0]
        for index, game in enumerate(match.games)
        for ply, (seat, move) in enumerate(game.history)
        if seat == 0 and names(match.position(index, ply).legal) != ["done"]
    ]


def one_match(url, slow, number):
    day = str(date(2026, 3, 1) + timedelta(number))
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        page = chromium.new_page(viewport={"width": 360, "height": 640}, service_workers="block")
        page.set_default_timeout(300_000)
        # The same pauses, with no frames to draw, so that several matches fit on one machine.
        page.emulate_media(reduced_motion="reduce")
        Player(page, url, touch=False).open(f"?play=daily&date={day}&level=medium")
        with quarter_speed(renderers(chromium)) if slow else nullcontext():
            return page.evaluate(PLAY, [learners_moves(day), THINKING, BETWEEN_GAMES])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=10)
    parser.add_argument("--at-once", type=int, default=5, help="each in a browser of its own")
    parser.add_argument("--quarter-speed", action="store_true")
    options = parser.parse_args()
    with StaticHost() as site, ProcessPoolExecutor(options.at_once) as pool:
        play = partial(one_match, site.url, options.quarter_speed)
        delays, waits = zip(*pool.map(play, range(options.matches)), strict=True)
    answers = sorted(wait for match in waits for wait in match)
    print("Seconds to the whole result:", *sorted(round(delay / 1000, 1) for delay in delays))
    usual, slow = (answers[len(answers) * share // 100] for share in (50, 99))
    print(f"{len(answers)} moves were answered in a median of {usual:.0f} ms, 99% in {slow:.0f} ms")
