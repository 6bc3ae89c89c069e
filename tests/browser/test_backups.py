"""Exporting everything, and importing it on another device."""

import json

from playwright.sync_api import expect

from tests.browser.driving import TODAY, challenge, days_ago, nearly_finished, ranked_save, save_of
from tests.playing import daily_record
from tests.servers import client, eventually

OURS, THEIRS = "ab" * 16, "cd" * 16


def backup_of(*saves, **more):
    return {"format": 1, "saves": saves, **more}


def restore(player, backup):
    player.jump("?view=settings")
    player.page.evaluate("document.getElementById('notices').replaceChildren()")
    player.choose_file(backup)
    player.sees("Imported", "#notices")


def players_on(server, day):
    return client(server.url).get(f"api/boards/{day}/easy.json").json()["players"]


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
    player.press("Keep them safe")
    expect(player.page.get_by_role("button", name="Export")).to_be_in_viewport()
    assert "key" not in player.page.inner_text("#data")  # a static host has no leaderboard
    player.open()
    assert offer.count() == 0


def test_where_downloads_are_dropped_the_backup_is_shown_to_keep(visit):
    old, new = visit(script="HTMLAnchorElement.prototype.click = () => {}"), visit()
    old.store(ranked_save(TODAY))
    old.open()
    old.jump("?view=settings")
    old.press("Export")
    text = old.page.locator("textarea[readonly]").input_value()
    new.open("?view=settings")
    new.press(new.page.locator("summary"))
    new.page.get_by_label("Paste a copied backup").fill(text)
    new.press("Use this text")
    new.sees("added or updated: 1")
    assert new.record() == json.loads(text)["saves"][0]["record"] == old.record()


def test_a_backup_carries_the_streak_and_never_rewinds(visit, tmp_path):
    old, new, path = visit(), visit(), tmp_path / "backup.json"
    early = save_of({**ranked_save(TODAY)["record"], "games": [{"moves": ""}]}, "ranked")
    old.store(*(ranked_save(days_ago(count)) for count in (1, 2, 5)), early, fourColours=True)
    old.open(challenge(days_ago(9)))
    old.open("?view=settings")
    with old.page.expect_download() as download:
        old.press("Export")
    backup = json.loads(download.value.path().read_text())
    new.store(ranked_save(TODAY))
    new.open("?view=settings")
    before, picker = new.saves(), new.page.locator("input[type=file]")

    broken = json.loads(json.dumps(backup))
    broken["saves"][2]["record"]["games"][0]["moves"] = "take"
    path.write_text(json.dumps(broken))
    picker.set_input_files(path)
    expect(new.page.get_by_text("Save 3, Game 1, move 1: There is nothing to take")).to_be_visible()
    assert new.saves() == before

    path.write_text(json.dumps(backup, indent=1), encoding="utf-16", newline="\r\n")
    picker.set_input_files(path)
    expect(new.page.locator("#notices")).to_contain_text("added or updated: 3")
    expect(new.page.get_by_label("Four-colour deck")).to_be_checked()
    assert before[0] in new.saves()
    new.open("?view=stats")
    expect(new.page.locator(".figures")).to_contain_text("Played4Streak3Best streak3")
    expect(new.page.locator(".chart li")).to_have_count(4)
    new.jump(f"?view=archive&date={days_ago(9)}")
    new.sees("Ana", ".rivals")
