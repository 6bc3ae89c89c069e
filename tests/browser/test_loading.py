import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from durak.bots.versions import newest
from durak.formats.records import replay
from durak.server.leaderboard.moves import first_fault
from durak.site.assemble import Options, build_site
from durak.site.openings import GUIDED_TURNS
from tests.browser.driving import save_of
from tests.servers import ROOT

GAME = "?play=match&level=easy&seed=abc&speed=instant"
NOTE_READY = """new MutationObserver(() => {
  if (document.body.dataset.engine === "ready") window.ready ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-engine"] })"""
COACH_ASKED = """() => {
  const all = performance.getEntriesByType("resource").filter((e) => e.name.includes("/coach-"));
  return all.length >= 2 && all.map((e) => [e.name.split(".").at(-1), e.startTime >= ready]);
}"""


@pytest.fixture
def source(tmp_path):
    """A copy of the project, to change and build."""
    copy = tmp_path / "source"
    for folder in ("durak", "web", ".cache"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("node_modules"))
    try:
        (copy / "web/node_modules").symlink_to(ROOT / "web/node_modules")
    except OSError:  # Windows lets only administrators make links
        shutil.copytree(ROOT / "web/node_modules", copy / "web/node_modules")
    shutil.copy(ROOT / "build.py", copy)
    return copy


@pytest.fixture
def installing(visit):
    """A visitor whose service worker has taken over."""
    player = visit(service_workers="allow")
    player.open(GAME)
    player.page.wait_for_function("navigator.serviceWorker.controller")
    return player


def test_a_daily_gets_one_answer_without_python_and_then_a_tap_is_held(phone):
    held = []
    phone.page.context.route("**/*.wasm", lambda route: held.append(route))
    assert phone.open("?play=daily&level=easy&speed=instant") == "your-turn"
    before = phone.moves()
    assert phone.move(phone.offered()[0]) == "your-turn"
    assert len(phone.moves()) > len(before) + 1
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
        if turn == 2:
            phone.page.reload()
            phone.wait()
        assert phone.move(phone.offered()[0]) == "your-turn"
    assert phone.page.get_attribute("body", "data-engine") == "loading"


@pytest.mark.slow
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


@pytest.mark.slow
def test_wrong_types_for_wasm_and_mjs_do_no_harm(phone, host):
    host.faults = dict.fromkeys((".wasm", ".mjs", ".zip", ".whl", ".py", ".json"), "mistype")
    assert phone.open(GAME) == "your-turn"


@pytest.mark.slow
def test_the_coach_is_fetched_only_once_the_engine_is_ready(visit):
    player = visit(script=NOTE_READY)
    player.open(GAME)
    asked = player.page.wait_for_function(COACH_ASKED).json_value()
    assert sorted(asked) == [["js", True], ["whl", True]]


@pytest.mark.slow
def test_an_old_computer_is_fetched_only_for_a_match_against_it(visit, host, source):
    bots = source / "durak/bots"
    shutil.copytree(bots / "anna1", bots / "old1")
    table = (bots / "versions.py").read_text("utf-8")
    old = 'VERSIONS = {"old-1": Version("old1", "2025-01-01", (), LEVELS),'
    (bots / "versions.py").write_text(table.replace("VERSIONS = {", old), "utf-8")
    subprocess.run([sys.executable, "build.py"], cwd=source, check=True)
    host.folder = source / "dist"

    def computers():
        return set(re.findall(r"/(\w+-\d+)-\w+\.whl", " ".join(host.requests)))

    player = visit(service_workers="allow")
    player.open(GAME)
    assert player.autoplay() == "game-over"
    player.page.wait_for_function("navigator.serviceWorker.controller")
    assert newest() in computers()
    assert "old-1" not in computers()

    save = save_of({"format": 1, "level": "easy", "seed": "abc", "games": []})
    save["record"]["opponent"] = "old-1"
    player = visit()
    player.store(save)
    player.open()
    player.press("Continue")
    player.wait()
    assert player.autoplay() == "game-over"
    assert player.record()["opponent"] == "old-1"
    assert "old-1" in computers()


@pytest.mark.parametrize("fault", ["missing", "page"])
@pytest.mark.slow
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
@pytest.mark.slow_variants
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


@pytest.mark.slow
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


def test_an_old_browser_is_told_so(visit):
    player = visit(script="delete window.WebAssembly", locale="uk")
    assert player.open() == "error"
    expect(player.page.get_by_role("alert")).to_contain_text("браузер застарий")


def test_after_one_visit_everything_works_offline(installing, host):
    host.faults = {"/": "missing"}
    installing.page.context.set_offline(True)
    installing.open("?play=daily&level=hard&speed=instant")
    assert installing.autoplay() == "game-over"
    expect(installing.page.get_by_text("Luck of the deal")).to_be_visible()
    installing.jump("?play=game&seats=4&level=hard&speed=instant")
    assert installing.move(installing.offered()[0]) == "your-turn"
    installing.jump("?view=table")
    installing.sees("Two against two")


@pytest.mark.slow
def test_an_update_waits_for_the_game_and_keeps_the_runtime(installing, host, source, tmp_path):
    page = installing.page
    for name, old, new in (
        ("web/locales/en.json", '"Take"', '"Pick up"'),
        ("durak/session/dispatch.py", "is not a command", "is no command"),
    ):
        (source / name).write_text((source / name).read_text("utf-8").replace(old, new), "utf-8")
    build_site(source, tmp_path / "site", Options())

    host.folder, host.requests = tmp_path / "site", []
    page.evaluate("navigator.serviceWorker.ready.then((r) => { window.r = r; return r.update(); })")
    page.wait_for_function("r.waiting")
    installing.move(installing.offered()[0])
    page.reload()
    installing.wait_for_engine()
    expect(page.locator("[data-action=take]")).to_have_text("Take")
    moves = installing.moves()
    for name in ("Menu", "Home"):
        installing.press(name)
    with page.expect_navigation():
        installing.press("A new version is ready")
    installing.press("Continue")
    installing.wait_for_engine()
    expect(page.locator("[data-action=take]")).to_have_text("Pick up")
    assert installing.moves() == moves
    fetched = {name.rsplit("/", 1)[1].split("-")[0] for name in host.requests}
    assert "game" in fetched
    assert not fetched & {"pyodide", "stdlib", "pyscript"}
