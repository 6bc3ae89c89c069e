"""Each screen follows from what is stored, and from the time now."""

import base64
import json
import time

import pytest
from playwright.sync_api import expect

from durak.formats.records import record_of, replay
from tests.browser.driving import days_ago, ranked_save, save_of
from tests.browser.positions import big_win
from tests.playing import finished_match


def test_yesterdays_result_gives_way_to_todays_daily(phone):
    phone.set_clock("2026-06-15T23:00Z")
    phone.store(ranked_save("2026-06-15"))
    phone.open()
    phone.jump("?play=daily", "daily/2026-06-15")
    phone.sees("Next daily in 1 h 0 min")
    phone.set_clock("2026-06-16T01:00Z")
    phone.sees("Daily #167 is waiting", ".result")
    phone.page.reload()
    phone.sees("Daily #167", ".tile.gold")
    assert len(phone.saves()) == 1


@pytest.mark.slow
def test_every_screen_survives_a_clock_that_moves_either_way(visit, server):
    player = visit(server.url)
    player.set_clock("2026-06-15T12:00Z")
    player.store(ranked_save("2026-06-14"), ranked_save("2026-06-15"))
    player.open()
    for day, home in {
        "2026-06-17": "Daily #168\nFirst to three, on the same deals as everyone.",
        "2026-06-14": "Streak: 1 day",
        "2025-06-14": "date is before the first daily",
        "2026-06-15": "Streak: 2 days",
    }.items():
        player.set_clock(f"{day}T12:00Z")
        player.sees(home, ".home")
        for view in ("stats", "history", "archive", "puzzles", "board"):
            if player.jump(f"?view={view}") == "error":
                player.sees("date is before the first daily")
            text = player.page.inner_text("main")
            assert not [word for word in ("NaN", "Invalid", "undefined", "#-") if word in text]
        assert player.jump("?play=daily&date=2026-06-15", "daily/2026-06-15") == "match-over"
        player.jump("./")


@pytest.mark.slow
def test_an_old_daily_is_shared_with_that_days_streak(phone):
    phone.store(*(ranked_save(days_ago(count)) for count in (0, 1, 2, 4, 5)))
    phone.open()
    for count, streak in ((0, "3 days"), (2, "1 day"), (4, "2 days")):
        phone.jump(f"?play=daily&date={days_ago(count)}", f"daily/{days_ago(count)}")
        phone.sees(f"Streak: {streak}", ".share-text")


@pytest.mark.slow
def test_the_ledger_names_the_cap_on_cards(phone):
    phone.store(save_of(big_win()))
    phone.open()
    phone.jump("?play=game", "test")
    phone.sees(f"left with {replay(big_win()).games[0].hands[1].bit_count()} cards")
    phone.press(phone.page.locator("summary"))
    phone.sees("at most 10 cards count", ".ledger")


def test_an_odd_file_or_a_cut_link_is_named_for_what_it_is(phone):
    record = record_of(finished_match("abc"))
    whole = base64.urlsafe_b64encode(json.dumps(record).encode()).decode()
    phone.open()
    for length in (0, 100, 101, 102, 103):
        assert phone.jump(f"?view=review#record={whole[:length]}") == "error"
        phone.sees("This replay link is cut short")
    backup = {"format": 1, "saves": [save_of(record)]}
    for view, content, cause in (
        ("history", backup, "This is a backup, not a record"),
        ("settings", record, "not a backup. Open it from History"),
        ("settings", {**backup, "settings": {"speed": float("nan")}}, "NaN"),
    ):
        phone.jump(f"?view={view}")
        phone.choose_file(content)
        phone.sees(cause, "main [role=status]:visible")
    assert phone.saves() == []


@pytest.mark.slow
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


@pytest.mark.slow
def test_ready_offline_appears_only_when_it_is_so(visit, host):
    host.faults = {"sw.js": "stall"}
    player = visit(service_workers="allow")
    sign = player.page.get_by_text("Ready offline")
    player.open()
    player.wait_for_engine()
    expect(sign).to_be_hidden()
    host.faults = {}
    host.released.set()
    player.page.reload()
    expect(sign).to_be_visible()
    host.faults = {"": "missing"}
    assert player.open(f"?play=game&date={days_ago(1)}&speed=instant") == "your-turn"


@pytest.mark.slow
def test_who_attacks_first_in_a_new_game_is_as_how_to_play_says(phone):
    phone.store(save_of(big_win()))
    phone.open("?view=rules")
    phone.sees("The holder of the lowest trump attacks first. Only within a match does the winner")
    phone.jump("?play=game", "test")
    phone.move("next")
    phone.page.wait_for_selector(".result", state="detached")
    record = phone.record_in_play()
    assert record["seed"] != big_win()["seed"]
    assert "first" not in record["games"][0]
