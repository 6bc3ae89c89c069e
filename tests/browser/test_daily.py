"""The daily: the same deals for everyone, and one ranked attempt."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from durak.bots.versions import choose
from durak.engine.cards import listed
from durak.engine.deal import seeded_deck
from durak.engine.view import view_of
from durak.formats.records import replay
from tests.browser.driving import TODAY, Player, centre, days_ago, ranked_save, save_of
from tests.playing import daily_record, names, reviewed
from tests.servers import client, durak_at, durak_serve, eventually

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


@pytest.mark.reviews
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
    player.sees("You played like the", ".likeness")
    hards = page.locator("[data-hard-score]").inner_text()
    while not page.evaluate("window.shared?.files?.[0].size > 10000"):  # once it is drawn
        player.press(page.locator("[data-action=share]"))
    lines = page.evaluate("shared.text").splitlines()
    assert lines[0] == "Durak · Daily #163 · Against Hare"
    assert re.fullmatch(rf"{score} points · ([👑🃏🤝][-+]?\d+ )+cards", lines[1])
    assert re.fullmatch(r"[🐐🦊🐻] I played like the (Goat|Fox|Bear) · Accuracy \d+%", lines[2])
    assert lines[3] == f"On these deals, Bear scored {hards}"
    assert lines[4].startswith(f"{past_server.url}?challenge={DAY}&level=easy&from=%3Cimg")
    player.details()
    player.press("Leaderboard")
    expect(page.locator("tr[aria-current]")).to_have_text(f"1{NAME}{score}")
    assert page.locator("table img, table button").count() == 0
    player.open("?view=settings")
    player.press("Delete my entries")
    player.press("Delete my entries")
    expect(page.get_by_text("Your entries are deleted")).to_be_visible()
    assert client(past_server.url).get(f"api/boards/{DAY}/easy.json").json()["players"] == 0


@pytest.mark.parametrize(
    ("zone", "instant", "day"),
    [
        ("Pacific/Kiritimati", "2026-06-15T10:00Z", "2026-06-16"),
        ("Etc/GMT+12", "2026-06-15T11:59Z", "2026-06-14"),
        ("Europe/Chisinau", "2026-03-29T21:00Z", "2026-03-30"),  # summer time began that morning
    ],
)
def test_the_daily_is_that_of_the_devices_date(visit, zone, instant, day):
    player = visit(timezone_id=zone)
    player.set_clock(instant)
    player.open("?play=daily&speed=instant")
    player.is_playing("Hare", "First try")
    ahead = datetime.fromisoformat(instant).astimezone(ZoneInfo(zone)).utcoffset()
    assert player.saves()[0]["zone"] == ahead.total_seconds() / 60
    assert sorted(player.cards("hand")) == sorted(names(seeded_deck(f"daily/{day}", 1)[:6]))


def test_a_date_is_ranked_while_it_is_that_date_anywhere(phone):
    for instant, day, shown in (
        ("2026-06-15T09:59Z", "2026-06-16", "no daily"),
        ("2026-06-15T10:00Z", "2026-06-16", "First try"),
        ("2026-06-15T11:59Z", "2026-06-14", "First try"),
        ("2026-06-14T12:00Z", "2026-06-13", "Practice"),
    ):
        phone.set_clock(instant)
        phone.open(f"?play=daily&date={day}&speed=instant")
        phone.sees(shown)


@pytest.mark.reviews
def test_the_coach_works_during_the_attempt_and_shows_nothing_until_it_ends(phone):
    phone.set_clock(f"{DAY}T12:00Z")
    phone.store(level="easy")
    phone.open("?play=daily")
    assert phone.autoplay("game-over") == "game-over"
    eventually(lambda: {"digests", "hardScore"} <= phone.saves()[0].keys(), 90)
    phone.details()
    phone.sees("Daily #163", ".share-text")
    for secret in ("Accuracy", "Bear", "played like", "Luck"):
        assert secret not in phone.page.inner_text("body")
    phone.press("Close")
    assert phone.autoplay("match-over") == "match-over"
    phone.sees("You played like the", ".likeness")
    save = phone.saves()[0]
    assert save["reviews"]["2"]["notes"] == reviewed(save["record"], 2)[0]["notes"]
    expect(phone.page.locator("[data-hard-score]")).to_have_text(str(save["hardScore"]))
    left = [game["left"] for game in save["summary"]["results"]]
    margins = [f"{theirs - own:+}".replace("+0", "0") for own, theirs in left]
    expect(phone.page.locator(".result .mark")).to_have_text(margins)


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
    for name in ("Menu", "Abandon", "Abandon", "first try is used"):
        tab.press(name)
    tab.wait()
    expect(tab.page.locator(".bar")).to_contain_text("Practice")
    assert phone.wait("error")


def test_a_past_day_from_the_archive_is_practice(phone):
    phone.page.clock.set_fixed_time(datetime.fromisoformat("2026-06-15T12:00Z"))
    phone.open("?view=archive")
    phone.press("Previous month")
    phone.press("(30 May 2026)")
    phone.press("as practice")
    phone.wait("your-turn")
    phone.is_playing("Hare", "Practice")
    phone.sees("Daily #150", ".bar")
    assert sorted(phone.cards("hand")) == sorted(
        names(listed(replay(phone.record()).games[0].hands[0]))
    )


def test_the_calendar_tells_good_days_from_bad_and_opens_each_result(phone):
    phone.set_clock("2026-06-15T12:00Z")
    resigned = {**daily_record("2026-06-02"), "games": [{"resigned": True}] * 3}
    won = ranked_save(DAY)
    phone.store(won, save_of(resigned), level="hard")
    phone.open("?view=archive")
    for went, text in (("won", f"{won['summary']['score']}"), ("lost", "0")):
        expect(phone.page.locator(f"[data-went={went}] small")).to_have_text(text)
    first = phone.page.locator(".days button").first
    assert abs(centre(first)[0] - centre(phone.page.get_by_text("Mon", exact=True))[0]) < 2
    phone.press("(12 June 2026")
    phone.sees(f"{won['summary']['score']} points · Hare", "#day")
    phone.press("Result")
    assert phone.wait("match-over")
    assert (phone.record_in_play(), len(phone.saves())) == (won["record"], 2)


def test_yesterdays_open_attempt_still_guards_its_deals_and_an_older_one_has_lapsed(phone):
    days = days_ago(1), days_ago(3)
    phone.store(*(save_of({**daily_record(day), "games": []}, "ranked") for day in days))
    for day, tag in zip(days, ("First try", "Practice"), strict=True):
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
