"""What the page has acknowledged is stored, and what is stored is never lost."""

import json
import random

import pytest
from playwright.sync_api import expect

from durak.formats.records import replay
from tests.browser.driving import (
    AUTOPLAY,
    TODAY,
    Player,
    nearly_finished,
    save_of,
)
from tests.browser.positions import SIMPLE
from tests.playing import daily_record
from tests.servers import ROOT, eventually

GAME = "?play=match&level=medium&seed=abc&speed=instant"
BLOCKED = """for (const name of ["indexedDB", "localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("blocked"); } });"""
FULL = "IDBObjectStore.prototype.put = () => { throw new DOMException('full'); }"
# As iOS does in the background: the connection goes, with no event, and none can be had for a time.
CUT_DATABASE = """{
  const { open } = IDBFactory.prototype;
  const { transaction } = IDBDatabase.prototype;
  const connections = [];
  IDBFactory.prototype.open = function (...how) {
    const request = open.apply(this, how);
    request.addEventListener("success", () => connections.push(request.result));
    return request;
  };
  IDBDatabase.prototype.transaction = function (...how) {
    if (window.asleep) throw new DOMException("lost", "UnknownError");
    return transaction.apply(this, how);
  };
  window.cut = () => connections.forEach((connection) => connection.close());
}"""


def test_a_match_reloaded_at_30_random_moments_ends_as_one_played_straight(visit):
    straight, broken, rng = visit(), visit(), random.Random(1)
    straight.open(GAME)
    straight.autoplay("match-over")
    record = straight.record()
    straight.page.close()
    broken.open(GAME)
    for _ in range(30):
        # One in three gets no Python, so that some reloads fall on a move that is only noted.
        if rng.random() < 1 / 3:
            broken.page.evaluate("void (cpython = () => new Promise(() => {}))")
        broken.wait_for_engine()
        broken.page.evaluate(f"void ({AUTOPLAY})(['match-over'])")
        broken.page.wait_for_timeout(rng.randint(0, 250))
        broken.page.reload()
    assert broken.autoplay("match-over") == "match-over"
    assert [save["record"] for save in broken.saves()] == [record]


@pytest.mark.pyodide
def test_reloads_while_the_real_worker_starts_or_thinks_change_nothing(visit):
    game = "?play=game&level=medium&seed=abc&speed=instant"
    player, rng = visit(), random.Random(2)
    player.open(game)
    for _ in range(5):
        player.page.wait_for_selector("[data-zone=hand]")
        player.page.evaluate(f"void ({AUTOPLAY})(['game-over'])")
        player.page.wait_for_timeout(rng.randint(0, 250))
        player.page.reload()
    player.autoplay("game-over")
    [broken] = [save["record"] for save in player.saves()]
    player.jump(game)
    player.autoplay("game-over")
    assert [save["record"] for save in player.saves()] == [broken, broken]


def test_two_tabs_cannot_fork_the_ranked_attempt(visit):
    # Without the channel neither tab hears of the other's move, as when a phone has frozen one.
    one = visit(script="BroadcastChannel.prototype.postMessage = () => {}")
    two = Player(one.page.context.new_page(), one.url, touch=True)
    for tab in (one, two):
        tab.open("?play=daily&level=easy&speed=instant")
        tab.wait_for_engine()
    offered = one.offered()
    one.move(offered[0])
    record = one.record()
    two.move(offered[-1])
    assert [save["record"] for save in two.saves()] == [record]
    assert two.cards("hand") == one.cards("hand")


@pytest.mark.parametrize(
    ("script", "warning"),
    [(BLOCKED, "not letting Durak save"), (FULL, "storage is full")],
    ids=["blocked", "full"],
)
def test_with_no_storage_it_plays_and_says_so(visit, script, warning):
    player = visit(script=script)
    player.page.goto(player.url + GAME)
    expect(player.page.locator("#notices")).to_contain_text(warning)
    player.wait()
    player.move(player.offered()[0])
    hand = player.cards("hand")
    for name in ("Menu", "Home", "Continue"):
        player.press(name)
    assert (player.wait(), player.cards("hand")) == ("your-turn", hand)


def test_what_cannot_be_read_is_never_overwritten(phone):
    rows = [{"id": f"daily/{TODAY}", "format": 99, "record": "later"}, {"id": "junk"}]
    phone.store(*rows)
    phone.page.evaluate("localStorage.setItem('durak.settings', '{broken')")
    phone.page.goto(phone.url + "?play=daily&speed=instant")
    expect(phone.page.locator("#notices")).to_contain_text("cannot be read")
    phone.wait()
    assert phone.move(phone.offered()[0]) == "your-turn"
    phone.press("Menu")
    phone.page.get_by_label("Sound").uncheck()
    expect(phone.page.locator("#notices")).to_contain_text("Settings cannot be saved")
    assert phone.saves() == rows
    assert phone.page.evaluate("localStorage.getItem('durak.settings')") == "{broken"


def test_a_damaged_record_is_reported_and_kept(phone):
    save = save_of({"format": 1, "level": "medium", "seed": "abc", "games": []})
    save["record"]["games"] = [{"moves": "done"}]
    phone.store(save)
    phone.open(GAME, until=["error"])
    expect(phone.page.get_by_role("alert")).to_contain_text("Game 1, move 1")
    assert phone.saves() == [save]


def test_a_match_outlives_its_version_and_the_player_is_told(visit):
    record, last_move = nearly_finished(daily_record(TODAY))
    save = save_of(record, "ranked")
    player = visit(script="(navigator.storage ?? {}).persist = async () => { window.asked = true }")
    save["record"]["opponent"] = "retired"
    player.store(save)
    player.open("?play=daily")
    expect(player.page.locator("#notices")).to_contain_text("can no longer be compared")
    player.move(last_move)
    assert player.autoplay("match-over") == "match-over"
    assert player.page.evaluate("asked")


def test_saves_of_format_1_open_whole(phone):
    saves = json.loads((ROOT / "tests/fixtures/saves-1.json").read_text())
    phone.store(*saves)
    phone.open("?view=history")
    expect(phone.page.locator(".panel")).to_have_count(len(saves))
    phone.press("Continue")
    phone.wait_for_engine()
    phone.wait()
    resumed = next(save for save in phone.saves() if save["id"] == "c0de")["record"]
    assert resumed["games"][0]["moves"].startswith(saves[-1]["record"]["games"][0]["moves"])
    assert replay(resumed).games[0].hands[0].bit_count() == len(phone.cards("hand"))


def test_a_move_noted_before_python_is_up_outlives_a_reload(phone, host):
    host.faults = {"pyscript-": "stall"}
    phone.open("?play=daily&level=easy&speed=instant")
    move, before = phone.offered()[0], phone.moves()
    phone.press(phone.page.locator("[data-legal], [data-action]:visible").first)
    phone.sees("Your move is noted")
    host.faults = {}
    phone.page.reload()
    host.released.set()
    phone.wait_for_engine()
    phone.wait()
    assert phone.moves()[: len(before) + 1] == [*before, move]
    assert "pending" not in phone.saves()[0]


def test_moves_are_stored_after_the_database_was_silently_closed(visit):
    player = visit(script=CUT_DATABASE)
    player.resume(SIMPLE)
    player.page.evaluate("cut()")
    player.move("7C")
    stored = player.moves()
    assert stored[0] == "7C"
    player.page.evaluate("cut(), asleep = true")
    move = player.offered()[0]
    player.move(move)
    player.page.evaluate("asleep = false")
    assert eventually(lambda: player.moves()[len(stored) :])[0] == move
