"""The page while Python is on its way, and when a download fails."""

import re

import pytest
from playwright.sync_api import expect

from durak.bots.versions import newest
from durak.formats.records import replay
from durak.server.leaderboard.moves import first_fault
from durak.site.openings import GUIDED_TURNS

pytestmark = pytest.mark.pyodide

GAME = "?play=match&level=easy&seed=abc&speed=instant"
NOTE_READY = """new MutationObserver(() => {
  if (document.body.dataset.engine === "ready") window.ready ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-engine"] })"""
COACH_ASKED = """() => {
  const all = performance.getEntriesByType("resource").filter((e) => e.name.includes("/coach-"));
  return all.length >= 2 && all.map((e) => [e.name.split(".").at(-1), e.startTime >= ready]);
}"""


def test_a_daily_is_dealt_without_python_and_a_tap_is_held(phone):
    held = []
    phone.page.context.route("**/*.wasm", lambda route: held.append(route))
    assert phone.open("?play=daily&level=easy&speed=instant") == "your-turn"
    card = phone.offered()[0]
    phone.press(phone.card(card) if len(card) == 2 else "Take")
    expect(phone.page.locator(".status")).to_contain_text("Your move is noted")
    phone.page.wait_for_function("document.querySelector('progress').value > 0.2")
    assert phone.page.get_attribute("body", "data-engine") == "loading"
    held[0].continue_()
    phone.wait("your-turn")
    assert card in phone.moves()
    assert first_fault(replay(phone.record())) is None


def test_a_network_may_arrive_before_its_computer(phone):
    held = []
    phone.page.context.route(re.compile(rf"/{newest()}-\w+\.whl"), lambda route: held.append(route))
    with phone.page.expect_response(re.compile("-classic-")):
        phone.page.goto(phone.url + GAME.replace("easy", "hard"))
    phone.wait_for_engine()
    held[0].continue_()
    assert phone.wait() == phone.move(phone.offered()[0]) == "your-turn"


def test_the_guided_game_begins_without_python(phone):
    phone.page.context.route("**/*.wasm", lambda _: None)
    assert phone.open("?play=tutorial&speed=instant") == "your-turn"
    for turn in range(GUIDED_TURNS):
        if turn == 1:
            phone.page.reload()
            phone.wait()
        assert phone.move(phone.offered()[0]) == "your-turn"
    assert phone.page.get_attribute("body", "data-engine") == "loading"


def test_a_saved_screen_is_drawn_with_no_python_and_a_bad_one_is_replaced(phone, host):
    phone.open(GAME)
    phone.move(phone.offered()[0])
    hand, save = phone.cards("hand"), phone.saves()[0]
    phone.page.context.route("**/pyscript-*", lambda _: None)
    phone.page.reload()
    assert (phone.wait(), phone.cards("hand")) == ("your-turn", hand)
    phone.store({**save, "screen": {**save["screen"], "hand": [None]}})
    phone.page.context.unroute_all(behavior="ignoreErrors")
    assert (phone.open(GAME), phone.cards("hand")) == ("your-turn", hand)


def test_wrong_types_for_wasm_and_mjs_do_no_harm(phone, host):
    host.faults = dict.fromkeys((".wasm", ".mjs", ".zip", ".whl", ".py", ".json"), "mistype")
    assert phone.open(GAME) == "your-turn"


def test_the_coach_is_fetched_only_once_the_engine_is_ready(visit):
    player = visit(script=NOTE_READY)
    player.open(GAME)
    asked = player.page.wait_for_function(COACH_ASKED).json_value()
    assert sorted(asked) == [["js", True], ["whl", True]]


@pytest.mark.parametrize("fault", ["missing", "page"])
def test_a_lost_computer_gets_a_message_and_retry_keeps_the_game(visit, host, fault):
    straight, player = visit(), visit()
    game = GAME.replace("abc", "a")  # the player leads, and so has a move to lose
    straight.open(game)
    straight.autoplay()
    whole = straight.moves()
    straight.page.close()

    host.caches_assets, host.faults = True, {f"{newest()}-": fault}
    player.open(game)
    assert player.autoplay() == "error"
    alert = player.page.get_by_role("alert")
    expect(alert).to_contain_text(re.compile(rf"{newest()}-\w+\.whl could not be downloaded"))
    played = player.moves()
    assert played
    assert played == whole[: len(played)]
    host.faults = {}
    with player.page.expect_navigation():
        player.press("Retry")
    assert player.wait() == "your-turn"
    assert len(player.moves()) > len(played)
    assert player.autoplay() == "game-over"
    assert (player.moves(), len(player.saves())) == (whole, 1)


@pytest.mark.parametrize(
    ("part", "fault", "message"),
    [
        (".wasm", "missing", r"pyodide-.*\.wasm could not be downloaded"),
        ("pyscript-", "missing", r"pyscript-.*\.js could not be downloaded"),
        ("pyodide-", "mistype", r"pyodide-.*\.js as “text/plain”"),
        ("stdlib-", "stall", r"stdlib-.*\.zip has stalled"),
        ("texts-", "missing", "Durak could not load"),
        ("main-", "mistype", "Durak could not load assets/main-"),
    ],
)
def test_a_failed_download_gets_a_message_and_retry(phone, host, part, fault, message):
    host.faults = {part: fault}
    phone.page.clock.install()
    phone.page.goto(phone.url + GAME)
    if fault == "stall":
        phone.page.wait_for_function("document.querySelector('progress')?.value > 0.8")
        phone.page.wait_for_timeout(1000)
        phone.page.clock.fast_forward(21_000)
    assert phone.wait() == "error"
    alert = phone.page.get_by_role("alert")
    expect(alert).to_contain_text(re.compile(message))
    host.faults = {}
    host.released.set()
    phone.press(alert.get_by_role("button"))
    assert phone.wait("your-turn")


def test_retry_stays_put_when_a_stalled_download_arrives_after_all(phone):
    held, page = [], phone.page
    page.route("**/pyscript-*", lambda route: held.append(route))
    page.clock.install()
    with page.expect_request("**/pyscript-*"), page.expect_response("**/worker-*"):
        page.goto(phone.url + GAME)
    page.clock.fast_forward(21_000)
    assert phone.wait() == "error"
    retry = page.get_by_role("alert").get_by_role("button").element_handle()
    page.evaluate("void (Worker = class { constructor() { window.started = true; } })")
    held[0].continue_()
    page.evaluate("customElements.whenDefined('py-script').then(() => {})")
    for _ in range(3):  # PyScript would start its worker within a few turns
        page.evaluate("fetch('credits.txt').then(() => {})")
    assert retry.evaluate("(button) => [button.isConnected, 'started' in window]") == [True, False]
