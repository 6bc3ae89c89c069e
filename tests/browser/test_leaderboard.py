"""What the page says of a score on the leaderboard is what the leaderboard holds."""

import time
from contextlib import closing
from datetime import datetime

import pytest
from playwright.sync_api import expect

from durak.formats.records import replay
from durak.server.leaderboard.store import Store
from durak.server.leaderboard.submission import read_submission
from durak.server.storage.database import Database
from tests.browser.driving import TODAY, days_ago, nearly_finished, ranked_save, save_of
from tests.playing import SCOTLAND, daily_record
from tests.servers import client, eventually

KEY = "ab" * 16


def entries(server, day=TODAY, level="easy"):
    return client(server.url).get(f"api/boards/{day}/{level}.json").json()["entries"]


def test_a_deletion_reaches_every_device_and_the_next_score_is_asked_about(visit, server):
    one, two = visit(server.url), visit(server.url)
    record, last_move = nearly_finished(daily_record(TODAY))
    one.store(ranked_save(days_ago(1), submission="queued"))
    two.store(ranked_save(days_ago(1), submission="verified"), save_of(record, "ranked"))
    for device in (one, two):
        device.sign_in(KEY, "Ana")
    one.open("?view=history")
    one.sees("Your score is verified")
    one.jump("?view=settings")
    one.press("Delete my entries")
    one.press("Delete my entries")
    one.sees("Your entries are deleted")
    two.open("?view=settings")
    for device in (one, two):
        expect(device.page.get_by_label("Nickname")).to_have_value("")
        device.jump("?view=history")
        device.sees("not on the leaderboard")
    two.jump("?play=daily")
    assert two.move(last_move) == "match-over"
    two.press("Send my score")
    two.sees("on the day’s leaderboard?", "dialog")
    assert (entries(server), entries(server, days_ago(1))) == ([], [])


def test_an_unsent_waiting_or_refused_score_says_so_everywhere_and_can_be_sent(
    visit, server, tmp_path
):
    player = visit(server.url)
    page = player.page
    page.route("**/api/scores", lambda route: route.fulfill(status=503, json={"error": "down"}))
    page.route("**/api/me/*", lambda route: route.abort())
    for fields, text in (
        ({"submission": "queued"}, "could not be sent yet"),
        ({"submission": "pending"}, "being checked"),
        ({"submission": "refused"}, "refused this score"),
        ({}, "not on the leaderboard"),
    ):
        player.store(ranked_save(TODAY, **fields))
        player.sign_in(KEY, "Ana")
        player.open()
        for query in ("?view=board", "?view=history", "./"):
            player.jump(query)
            player.sees(text, ".submission")
            assert "First try" not in page.inner_text("main")
    page.unroute_all()
    player.jump("?view=history")
    player.press("Send my score")
    player.sees("Your score is verified", ".submission")
    player.jump("./")
    expect(page.locator(".submission")).to_have_count(0)

    with closing(Database(str(tmp_path / "scores.sqlite"))) as database:
        Store(database).remove_entry(entries(server)[0]["id"])
    for query in ("", "?view=history", "?view=board"):
        player.open(query)
        player.sees("refused this score")


def test_players_with_the_same_moves_are_counted_as_the_rank_counts_them(visit, server):
    save = ranked_save(TODAY, submission="verified")
    for key in (KEY, "cd" * 16):
        body = {"player": key, "name": "A", "record": save["record"]}
        client(server.url).post("api/scores", json=body)
    eventually(lambda: [entry["count"] for entry in entries(server)] == [2])
    player = visit(server.url)
    player.store(save)
    player.sign_in(KEY, "Ana")
    player.open("?view=board")
    player.sees("#1 of 1 results", ".standing")
    player.sees("1 result · 2 players", ".panel")


def test_the_board_opens_on_the_players_entry_and_always_shows_their_row(visit, server):
    player, save = visit(server.url), ranked_save(TODAY, "medium", submission="queued")
    score = replay(save["record"]).score()
    player.store(save, level="easy")
    player.sign_in(KEY, "Ana")
    player.open("?view=history")
    player.sees("Your score is verified")
    player.jump("?view=you")
    player.press("Leaderboard")
    expect(player.page.get_by_label("Wolf")).to_be_checked()
    expect(player.page.locator("tr[aria-current]")).to_have_text(f"1Ana{score}")

    def hundred_ties(route):
        board = route.fetch().json()
        rows = [{"rank": 1, "name": "x", "score": score, "id": 1000 + n} for n in range(100)]
        route.fulfill(json={**board, "entries": rows, "players": 101})

    player.page.route("**/api/boards/**/medium.json", hundred_ties)
    player.page.get_by_label("Hare").check()
    player.press("Your score is against Wolf")
    expect(player.page.locator("tbody tr")).to_have_count(101)
    expect(player.page.locator("tr[aria-current]")).to_have_text(f"1Ana{score}")


def test_with_two_keys_a_result_shows_the_rank_of_its_own_match(visit, server):
    resigned = {**daily_record(TODAY), "games": [{"resigned": True}] * 3}
    save, other = ranked_save(TODAY, submission="verified"), "cd" * 16
    for key, record in ((KEY, resigned), (other, save["record"])):
        client(server.url).post("api/scores", json={"player": key, "name": "A", "record": record})
    eventually(lambda: len(entries(server)) == 2)
    player = visit(server.url)
    player.store(save)
    player.sign_in(KEY, "Ana", others=[other])
    player.open()
    player.press("Your score:")
    player.sees("you are #1 of 2", ".submission")


def test_settings_accepts_the_nicknames_that_the_leaderboard_does(visit, server):
    player, name = visit(server.url, size=(320, 568)), f"{'W' * 30} {SCOTLAND}"
    page = player.page
    player.store(ranked_save(TODAY))
    player.open("?view=settings")
    for refused in ("x" * 33, "a\u202eb"):
        page.get_by_label("Nickname").fill(refused)
        player.press("Save nickname")
        player.sees("1 to 32 visible characters", "[role=alert]")
        assert page.evaluate("localStorage['durak.profile']") is None
    page.get_by_label("Nickname").fill(name)
    player.press("Save nickname")
    player.sees("will carry this nickname")
    player.jump("?play=daily", f"daily/{TODAY}")
    player.press("Send my score")
    expect(page.get_by_label("Nickname")).to_have_value(name)
    player.press("Send my score")
    assert [entry["name"] for entry in eventually(lambda: entries(server))] == [name]
    player.jump("?view=board")
    lines = """(cell) => { const range = new Range(); range.selectNodeContents(cell);
      return range.getClientRects().length; }"""
    assert page.get_by_role("columnheader", name="Rank").evaluate(lines) == 1
    assert page.evaluate("document.documentElement.scrollWidth") == 320


@pytest.mark.parametrize(
    "answer",
    [{"status": 503, "json": {"error": "down"}}, {"status": 400, "json": {"code": "early"}}],
    ids=["down", "behind the device's clock"],
)
def test_a_match_that_passes_midnight_is_accepted_once_the_server_is_back(visit, server, answer):
    yesterday, player = days_ago(1), visit(server.url)
    record, last_move = nearly_finished(daily_record(yesterday))
    player.page.clock.set_fixed_time(datetime.fromisoformat(f"{yesterday}T23:59Z"))
    player.resume(record, "ranked")
    player.page.clock.set_fixed_time(datetime.fromisoformat(f"{TODAY}T00:01Z"))
    player.page.reload()
    player.wait()
    assert player.move(last_move) == "match-over"
    player.page.route("**/api/scores", lambda route: route.fulfill(**answer))
    player.press("Send my score")
    player.page.get_by_label("Nickname").fill("Аня")
    player.press("Send my score")
    expect(player.page.locator(".submission")).to_contain_text("will be sent later")
    player.page.unroute("**/api/scores")
    expect(player.page.locator(".submission")).to_contain_text("you are #1")
    assert client(server.url).get(f"api/boards/{yesterday}/easy.json").json()["players"] == 1


def test_a_closed_days_top_match_opens_as_a_replay(visit, server, tmp_path):
    day, store = days_ago(2), Store(Database(str(tmp_path / "scores.sqlite")))
    body = {"player": "ab" * 16, "name": "Ion", "record": daily_record(day)}
    store.submit(read_submission(body, time.time() - 2 * 86400))
    while not client(server.url).get(f"api/boards/{day}/easy.json").json()["players"]:
        time.sleep(0.1)
    player = visit(server.url)
    player.open(f"?view=board&date={day}&level=easy")
    player.press("Replay the match of Ion")
    expect(player.page.locator(".seat [data-shown]").first).to_be_visible()
