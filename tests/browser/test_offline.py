"""Playing with no network, and taking an update."""

import re

import pytest
from playwright.sync_api import expect

from durak.bots.versions import newest
from tests.browser.driving import days_ago, save_of
from tests.browser.positions import QUICK_TO_REVIEW
from tests.servers import durak_serve, free_port

pytestmark = pytest.mark.pyodide

GAME = "?play=match&level=easy&seed=abc&speed=instant"


@pytest.fixture
def installing(visit):
    """A visitor whose service worker has taken over."""
    player = visit(service_workers="allow")
    player.open(GAME)
    player.page.wait_for_function("navigator.serviceWorker.controller")
    return player


def test_ready_offline_appears_only_when_it_is_so(visit, host):
    host.faults = {"sw.js": "stall"}
    player = visit(service_workers="allow")
    sign = player.page.get_by_text("Ready offline")
    player.open("?view=you")
    player.wait_for_engine()
    expect(sign).to_be_hidden()
    host.faults = {}
    host.released.set()
    player.page.reload()
    expect(sign).to_be_visible()
    host.faults = {"": "missing"}
    assert player.open(f"?play=game&date={days_ago(1)}&speed=instant") == "your-turn"


@pytest.mark.xdist_group("next_release")
def test_an_old_computer_is_fetched_only_for_a_match_against_it(visit, host, next_release):
    host.folder = next_release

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


@pytest.mark.reviews
def test_after_one_visit_everything_works_offline(installing, host):
    host.faults = {"/": "missing"}
    installing.page.context.set_offline(True)
    installing.open("?play=daily&level=hard&speed=instant")
    assert installing.autoplay() == "game-over"
    installing.jump(QUICK_TO_REVIEW)
    assert installing.autoplay() == "game-over"
    expect(installing.page.locator(".lesson [data-accuracy]")).to_be_visible()
    installing.jump("?play=game&seats=4&level=hard&speed=instant")
    assert installing.move(installing.offered()[0]) == "your-turn"
    installing.jump("?view=table")
    installing.sees("Two against two")


def test_a_stored_page_follows_the_flags_that_its_server_is_restarted_with(visit, tmp_path):
    port = str(free_port())
    player = visit(f"http://127.0.0.1:{port}/", service_workers="allow")
    page = player.page
    tile, link = page.locator("a[href='?view=friends']"), page.locator(".invite .share-text")

    with durak_serve(tmp_path / "db", "--port", port, "--address", "https://old.example"):
        player.open("?view=friends")
        page.get_by_label("Nickname").locator("visible=true").last.fill("Anna")
        player.press("Open a table")
        expect(link).to_contain_text("https://old.example/?table=")
        page.wait_for_function("navigator.serviceWorker.controller")
    for flags, shared in (["--address", "https://new.example"], "//new.example/"), ([], player.url):
        with durak_serve(tmp_path / "db", "--port", port, *flags):
            assert page.reload().from_service_worker
            expect(link).to_contain_text(f"{shared}?table=")
    for flags, tiles in (["--no-friends"], 0), ([], 1):
        with durak_serve(tmp_path / "db", "--port", port, *flags):
            player.open()
            expect(page.locator(".duel")).to_be_visible()
            expect(tile).to_have_count(tiles)


@pytest.mark.xdist_group("next_release")
def test_an_update_waits_for_the_game_and_keeps_the_runtime(next_release, installing, host):
    page = installing.page
    host.folder, host.requests = next_release, []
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
