"""Python's worker is replaced when it dies or hangs, and not when it is only slow."""

import time
from contextlib import nullcontext

import pytest

from durak.formats.records import record_of
from tests.playing import finished_match

GAME = "?play=match&level=medium&seed=abc&speed=instant"
# The first step of a review is answered only once `release` is called.
HOLD_FIRST_GRADE = """() => {
  const answer = cpython;
  window.begun = 0;
  window.cpython = async (text) => {
    const command = JSON.parse(text);
    if (command.do === "review" && !command.ply && !begun++)
      await new Promise((resolve) => { window.release = resolve; });
    return answer(text);
  };
}"""


@pytest.mark.pyodide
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


@pytest.mark.pyodide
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
    with worker.expect_event("close") if "for (;;)" in harm else nullcontext():
        assert phone.move(move) == "your-turn"
    assert worker not in phone.page.workers
    assert phone.moves().count(move) == 1


def test_the_game_goes_on_while_the_coach_is_busy(phone):
    phone.open(GAME)
    phone.page.evaluate(HOLD_FIRST_GRADE)
    phone.move(phone.offered()[0])
    phone.page.wait_for_function("begun")
    assert phone.autoplay() == "game-over"
    phone.sees("The coach is going through the cards", ".lesson")


def test_a_grade_that_is_slower_than_any_move_is_not_begun_again(phone):
    page = phone.page
    page.clock.install()
    phone.open("?play=game&level=easy&seed=i&speed=instant")
    page.evaluate(HOLD_FIRST_GRADE)
    for name in ("Menu", "Resign game", "Resign game"):
        phone.press(name)
    page.wait_for_function("begun")
    page.clock.fast_forward(12_000)
    page.evaluate("release()")
    phone.sees("No real mistakes", ".lesson")
    assert page.evaluate("begun") == 1
