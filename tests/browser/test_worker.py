"""Python's worker is replaced when it dies or hangs, and not when it is only slow."""

import time

import pytest

from durak.formats.records import record_of
from tests.playing import finished_match

GAME = "?play=match&level=medium&seed=abc&speed=instant"
SLOW_FIRST_GRADE = """
import time
at_full_speed = perform
def perform(command):
    is_slow = command["do"] == "review" and not command["ply"]
    end = time.time() + 12 * is_slow
    reply = at_full_speed(command)
    if is_slow:
        js.console.log("slow grade")
    while time.time() < end:
        pass
    return reply
"""


def test_leaving_a_long_job_cancels_it(phone):
    phone.open("?view=history")
    phone.wait_for_engine()
    (worker,) = phone.page.workers
    # Its next command is acknowledged, and then takes for ever.
    worker.evaluate("{ const post = postMessage; postMessage = (d) => { post(d); for (;;); }; 0 }")
    phone.page.clock.install()
    phone.page.clock.pause_at(time.time() + 60)
    phone.choose_file(record_of(finished_match("abc")))
    phone.sees("One moment")
    with worker.expect_event("close"):
        phone.page.evaluate("document.querySelector('header button').click()")
        phone.page.wait_for_selector(".home")
        phone.page.clock.run_for(1500)
    phone.page.clock.resume()
    assert phone.jump("?play=game&speed=instant") == "your-turn"


@pytest.mark.parametrize(
    "harm",
    [
        "setTimeout(() => close())",
        "{ const post = postMessage; postMessage = (data) => { post(data); for (;;); }; 0 }",
    ],
    ids=["dead", "hung"],
)
def test_a_lost_worker_is_restarted_from_the_record(phone, harm):
    phone.open(GAME)
    (worker,) = phone.page.workers
    worker.evaluate(harm)
    move = phone.offered()[0]
    assert phone.move(move) == "your-turn"
    assert phone.moves().count(move) == 1
    assert phone.page.workers[-1] != worker


def test_a_grade_that_is_slower_than_any_move_is_not_begun_again(phone):
    said = []
    phone.change_worker(lambda code: code + SLOW_FIRST_GRADE)
    phone.page.on("console", lambda message: said.append(message.text))
    phone.open("?play=game&level=easy&seed=i&speed=instant")
    for name in ("Menu", "Resign game", "Resign game"):
        phone.press(name)
    phone.sees("Luck of the deal")
    assert said.count("slow grade") == 1
