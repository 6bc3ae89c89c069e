"""Each screen follows the time now, whichever way the clock moves."""

from playwright.sync_api import expect

from tests.browser.driving import days_ago, ranked_save


def test_yesterdays_result_gives_way_to_todays_daily(phone):
    phone.set_clock("2026-06-15T23:00Z")
    phone.store(ranked_save("2026-06-15"))
    phone.open()
    phone.jump("?play=daily", "daily/2026-06-15")
    phone.details()
    phone.sees("Next daily in 1 h 0 min")
    phone.set_clock("2026-06-16T01:00Z")
    phone.sees("Daily #167 is waiting", "dialog")
    phone.page.reload()
    phone.sees("Daily #167", ".tile.gold")
    assert len(phone.saves()) == 1


def test_every_screen_survives_a_clock_that_moves_either_way(visit, server):
    player = visit(server.url)
    player.set_clock("2026-06-15T12:00Z")
    player.store(ranked_save("2026-06-14"), ranked_save("2026-06-15"))
    player.open()
    for day, home in {
        "2026-06-17": "Daily #168\nAgainst Wolf, on the same deals as everyone",
        "2026-06-14": "2 days in a row",
        "2025-06-14": "date is before the first daily",
        "2026-06-15": "2 days in a row",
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


def test_an_old_daily_is_shared_with_that_days_streak(phone):
    phone.store(*(ranked_save(days_ago(count)) for count in (0, 1, 2, 4, 5)))
    phone.open()
    for count, streak in ((0, "3"), (2, "1"), (4, "2")):
        phone.jump(f"?play=daily&date={days_ago(count)}", f"daily/{days_ago(count)}")
        expect(phone.page.locator("[data-streak]")).to_have_attribute("data-streak", streak)
    phone.details()
    phone.sees("2 days in a row", ".share-text")


def test_a_streak_at_risk_says_how_to_keep_it_and_home_tells_of_yesterday(visit):
    player = visit(timezone_id="America/New_York")
    done = [ranked_save("2026-06-13"), ranked_save("2026-06-14", playedLike="fox")]
    player.set_clock("2026-06-16T03:50Z")  # ten to midnight on the 15th
    player.store(*done)
    player.open()
    player.sees("2 days in a row · Play today to keep it", ".streak")
    player.sees(f"Yesterday: {done[1]['summary']['score']}, like the Fox", ".streak")
    player.press("Daily #166")
    player.wait("your-turn")
    player.set_clock("2026-06-16T04:05Z")
    player.jump("./")
    player.sees("2 days in a row · Finish yesterday’s daily to keep it", ".streak")
    player.press("Finish yesterday’s")
    player.press("Continue")
    assert player.autoplay("match-over") == "match-over"
    player.jump("./")
    player.sees("3 days in a row · Play today", ".streak")
