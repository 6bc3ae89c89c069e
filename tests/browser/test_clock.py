"""Each screen follows the time now, whichever way the clock moves."""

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


def test_an_old_daily_is_shared_with_that_days_streak(phone):
    phone.store(*(ranked_save(days_ago(count)) for count in (0, 1, 2, 4, 5)))
    phone.open()
    for count, streak in ((0, "3 days"), (2, "1 day"), (4, "2 days")):
        phone.jump(f"?play=daily&date={days_ago(count)}", f"daily/{days_ago(count)}")
        phone.details()
        phone.sees(f"Streak: {streak}", ".share-text")
