"""What the page has acknowledged is stored, and what is unfinished can be reached from home."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import TODAY, days_ago, nearly_finished, ranked_save, save_of
from tests.browser.positions import SIMPLE
from tests.playing import daily_record
from tests.servers import client, eventually

OURS, THEIRS = "ab" * 16, "cd" * 16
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


def backup_of(*saves, **more):
    return {"format": 1, "saves": saves, **more}


def restore(player, backup):
    player.jump("?view=settings")
    player.page.evaluate("document.getElementById('notices').replaceChildren()")
    player.choose_file(backup)
    player.sees("Imported", "#notices")


def players_on(server, day):
    return client(server.url).get(f"api/boards/{day}/easy.json").json()["players"]


def test_a_move_noted_before_python_is_up_outlives_a_reload(phone, host):
    host.faults = {".wasm": "stall"}
    phone.open("?play=daily&level=easy&speed=instant")
    phone.move(phone.offered()[0])  # the build has worked out the first answer
    move, before = phone.offered()[0], phone.moves()
    phone.press(phone.page.locator("[data-legal], [data-action]:visible").first)
    phone.sees("Your move is noted")
    host.faults = {}
    host.released.set()
    phone.page.reload()
    phone.wait_for_engine()
    phone.wait()
    assert phone.moves()[: len(before) + 1] == [*before, move]
    assert "pending" not in phone.saves()[0]


@pytest.mark.slow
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


@pytest.mark.slow
def test_everything_unfinished_can_be_continued_from_home(phone):
    phone.store(guideOffered=True)
    phone.open()
    hands = {}
    for name, query in {
        "Match": "?play=match",
        "Game": "?play=game",
        "Puzzle": "?play=Puzzle",
        "Daily": "?play=daily",
        "Guided game": "?play=tutorial",
    }.items():
        assert phone.jump(query) == "your-turn"
        hands[name] = phone.cards("hand")
    for name, hand in hands.items():
        phone.jump("./")
        phone.press(phone.page.get_by_text("More to continue"))
        phone.press(phone.page.get_by_role("button", name=re.compile(f"^Continue:? {name}")))
        assert (phone.wait(), phone.cards("hand")) == ("your-turn", hand)
    phone.jump("./")
    phone.press("First to three wins")
    phone.press("Go on with it instead")
    assert (phone.wait(), phone.cards("hand")) == ("your-turn", hands["Match"])
    assert len(phone.saves()) == len(hands)


@pytest.mark.slow
def test_the_guided_game_and_a_second_try_at_a_puzzle_resume(phone):
    phone.store()
    phone.open("?play=puzzle")
    for name in ("Menu", "Resign game", "Resign game", "Retry"):
        phone.press(name)
    for query in ("?play=puzzle", "?play=tutorial"):
        expect(phone.page.locator(".result")).to_have_count(0)
        phone.jump(query)
        phone.move(phone.offered()[0])
        hand, count = phone.cards("hand"), len(phone.saves())
        phone.jump("./")
        assert (phone.jump(query), phone.cards("hand")) == ("your-turn", hand)
        assert len(phone.saves()) == count
    assert [save["kind"] for save in phone.saves()] == ["puzzle", "puzzle", "tutorial"]


@pytest.mark.slow
def test_an_attempt_with_no_move_of_the_players_gives_way_to_a_finished_one(phone):
    phone.store(*(ranked_save(days_ago(count)) for count in (1, 2)))
    phone.open("?play=daily&level=hard")
    finished = {**ranked_save(TODAY), "started": 2 * 10**12}
    restore(phone, backup_of(finished))
    phone.jump("?view=stats")
    phone.sees("Streak\n3", ".figures")
    assert [save["kind"] for save in phone.saves()] == ["ranked"] * 3


def test_an_import_keeps_both_attempts_at_a_day_and_the_assisted_mark(phone):
    finished = ranked_save(TODAY)
    begun = save_of(nearly_finished(daily_record(TODAY, "medium"))[0], "ranked")
    longer = save_of(nearly_finished(daily_record(days_ago(9)))[0])
    undone = save_of({**longer["record"], "games": [{"moves": ""}], "assisted": True})
    phone.store(begun, undone)
    phone.open()
    restore(phone, backup_of(finished, {**longer, "updated": 1}))
    saves = {"/".join(save["id"].split("/")[:2]): save for save in phone.saves()}
    assert saves[finished["id"]]["record"] == finished["record"]
    assert (saves["copy/daily"]["kind"], saves["copy/daily"]["record"]) == ("play", begun["record"])
    assert (saves["test"], saves["copy/test"]["record"]) == (undone, longer["record"])


@pytest.mark.slow
def test_an_imported_score_is_sent_at_once_and_deleting_covers_both_keys(visit, server):
    player, yesterday = visit(server.url), days_ago(1)
    body = {"player": THEIRS, "name": "Ion", "record": daily_record(yesterday)}
    client(server.url).post("api/scores", json=body)
    player.store()
    player.sign_in(OURS, "Ana")
    player.open()
    unsent = ranked_save(TODAY, submission="queued")
    restore(player, backup_of(unsent, profile={"secret": THEIRS, "name": "Ion"}))
    eventually(lambda: players_on(server, TODAY) and players_on(server, yesterday))
    player.press("Delete my entries")
    player.press("Delete my entries")
    player.sees("Your entries are deleted")
    assert (players_on(server, TODAY), players_on(server, yesterday)) == (0, 0)


@pytest.mark.slow
def test_export_is_offered_once_there_is_something_to_lose(visit):
    promise = "navigator.storage.persisted = async () => Boolean(sessionStorage.kept)"
    player = visit(script=f"if (navigator.storage) {promise}")
    offer = player.page.get_by_text("may clear your games")
    player.open()
    assert offer.count() == 0
    player.store(ranked_save(TODAY))
    player.open()
    expect(offer).to_be_visible()
    player.page.evaluate("sessionStorage.kept = 1")
    player.jump("./")
    assert offer.count() == 0
    player.page.evaluate("sessionStorage.clear()")
    player.jump("./")
    player.press("No, thanks")
    expect(offer).to_have_count(0)
    player.open()
    assert offer.count() == 0


@pytest.mark.slow
def test_where_downloads_are_dropped_the_picture_and_the_backup_are_shown_to_keep(visit):
    old, new = visit(script="HTMLAnchorElement.prototype.click = () => {}"), visit()
    old.store(ranked_save(TODAY))
    old.open()
    old.press("Your score")
    old.press("Picture")
    old.page.wait_for_function("document.querySelector('dialog img')?.naturalWidth === 1080")
    old.jump("?view=settings")
    old.press("Export")
    text = old.page.locator("textarea[readonly]").input_value()
    new.open("?view=settings")
    new.press(new.page.locator("summary"))
    new.page.get_by_label("Paste a copied backup").fill(text)
    new.press("Use this text")
    new.sees("added or updated: 1")
    assert new.record() == json.loads(text)["saves"][0]["record"] == old.record()
