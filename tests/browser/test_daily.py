"""The daily: the same deals for everyone, and one ranked attempt."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from durak.bots.versions import choose
from durak.engine.cards import listed
from durak.engine.deal import seeded_deck
from durak.engine.view import view_of
from durak.formats.records import replay
from tests.browser.driving import TODAY, Player, days_ago, save_of
from tests.playing import daily_record, names
from tests.servers import client, durak_at, durak_serve

SHARE = "navigator.canShare = () => true; navigator.share = async (data) => {{ {} }}"
DAY = "2026-06-12"
NAME = "<img src=x onerror=alert(1)>"


@pytest.fixture
def past_server(tmp_path):
    """On one day, so that the deals, and the time that their review takes, are always the same."""
    with durak_serve(tmp_path / "scores.sqlite", command=durak_at(f"{DAY}T12:00Z")) as process:
        yield process


def good_move(player):
    game = replay(player.record()).games[-1]
    return names([choose("fox", view_of(game, 0), "anna-2")])[0]


@pytest.mark.pyodide
def test_play_the_daily_by_touch_submit_see_the_rank_and_share(past_server, visit):
    player = visit(past_server.url, script=SHARE.format("window.shared = data"))
    page = player.page
    player.set_clock(f"{DAY}T12:00Z")
    player.store(level="easy")
    player.open()
    player.press("Daily #")
    while (state := player.wait()) != "match-over":
        player.move(good_move(player) if state == "your-turn" else "next")
    score = replay(player.record()).score()
    assert "submission" not in player.saves()[0]
    player.press("Send my score")
    page.get_by_label("Nickname").fill(NAME)
    player.press("Send my score")
    expect(page.locator(".submission")).to_contain_text("you are #1")
    player.details()
    expect(page.locator(".share-text")).to_contain_text("Bear scored")
    player.press("Close")
    player.press(page.locator("[data-action=share]"))
    lines = page.evaluate("shared.text").splitlines()
    assert "Daily #" in lines[0]
    assert lines[1].endswith(f" {score} points")
    assert lines[2].startswith("Streak: 1 day · Accuracy")
    assert lines[3].startswith(f"{past_server.url}?challenge={DAY}&level=easy&from=%3Cimg")
    player.details()
    player.press("Picture")
    page.wait_for_function("shared.files?.[0].size > 10000")
    player.press("Leaderboard")
    expect(page.locator("tr[aria-current]")).to_have_text(f"1{NAME}{score}")
    assert page.locator("table img, table button").count() == 0
    player.open("?view=settings")
    player.press("Delete my entries")
    player.press("Delete my entries")
    expect(page.get_by_text("Your entries are deleted")).to_be_visible()
    assert client(past_server.url).get(f"api/boards/{DAY}/easy.json").json()["players"] == 0


@pytest.mark.parametrize(
    ("zone", "instant"),
    [
        ("Pacific/Kiritimati", f"{TODAY}T23:30Z"),
        ("Etc/GMT+12", f"{TODAY}T00:30Z"),
        ("Europe/Chisinau", "2026-03-29T00:30Z"),
    ],
)
def test_the_same_instant_has_the_same_deal_everywhere(visit, zone, instant):
    player = visit(timezone_id=zone)
    player.page.clock.set_fixed_time(datetime.fromisoformat(instant))
    player.open("?play=daily&speed=instant")
    assert sorted(player.cards("hand")) == sorted(
        names(seeded_deck(f"daily/{instant[:10]}", 1)[:6])
    )


def test_there_is_one_ranked_attempt_whatever_is_tried(phone):
    phone.open("?play=daily&level=easy&speed=instant")
    phone.move(phone.offered()[0])
    hand = phone.cards("hand")
    assert phone.page.get_by_role("button", name="Hint").count() == 0
    phone.page.reload()
    phone.wait()
    tab = Player(phone.page.context.new_page(), phone.url, touch=True)
    for query in ("?play=daily&level=hard", f"?play=game&date={TODAY}&number=2"):
        tab.open(query)
        assert tab.cards("hand") == hand
    assert [(save["kind"], save["record"]["level"]) for save in tab.saves()] == [("ranked", "easy")]
    for name in ("Menu", "Abandon", "Abandon", "ranked attempt is used"):
        tab.press(name)
    tab.wait()
    expect(tab.page.locator(".bar")).to_contain_text("Practice")
    assert phone.wait("error")


def test_a_past_day_from_the_archive_is_practice(phone):
    phone.page.clock.set_fixed_time(datetime.fromisoformat("2026-06-15T12:00Z"))
    phone.open("?view=archive")
    phone.press("Previous month")
    phone.press("(31 May 2026)")
    phone.wait("your-turn")
    phone.is_playing("Wolf", "Practice")
    phone.sees("Daily #151", ".bar")
    assert sorted(phone.cards("hand")) == sorted(
        names(listed(replay(phone.record()).games[0].hands[0]))
    )


def test_yesterdays_open_attempt_still_guards_its_deals_and_an_older_one_has_lapsed(phone):
    days = days_ago(1), days_ago(3)
    phone.store(*(save_of({**daily_record(day), "games": []}, "ranked") for day in days))
    for day, tag in zip(days, ("Ranked", "Practice"), strict=True):
        phone.open(f"?play=game&date={day}&number=2")
        expect(phone.page.locator(".bar")).to_contain_text(tag)


def test_a_page_that_is_out_of_date_is_told_before_it_plays(visit, server):
    player = visit(server.url)
    player.page.route("**/api/health", lambda route: route.fulfill(json={"opponent": "newer"}))
    player.open()
    expect(player.page.locator("#notices")).to_contain_text("out of date")


def test_a_bad_link_to_todays_daily_names_its_fault_and_leaves_the_attempt_unspent(phone):
    phone.open()
    for query, cause in {
        f"poker&date={TODAY}": "“mode” is not valid",
        f"game&date={TODAY}&number=x": "“number” is not valid",
        f"game&date={TODAY}&first=2": "“first” is not valid",
        "daily&level=nobody": "no such opponent",
        "daily&pack=52": "always for two",
        "daily&seed=daily/2026-01-05": "opened by its date",
    }.items():
        assert phone.jump(f"?play={query}") == "error"
        phone.sees(cause, "[role=alert]")
    assert phone.saves() == []
