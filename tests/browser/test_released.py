"""What a browser stored, exported and shared at the released commit."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from durak.engine.cards import listed
from durak.formats.records import replay
from tests.playing import names
from tests.released.frozen import FIRST, frozen, kept, path_of

BROWSER = frozen(FIRST, "browser.json")
SAVES = BROWSER["saves"]


@pytest.fixture
def phone(visit):
    player = visit()
    player.page.clock.set_fixed_time(datetime.fromisoformat("2026-12-25T20:00Z"))
    return player


def check_everything_is_there(player):
    page = player.page
    player.open("?view=stats")
    expect(page.locator(".figures dd")).to_have_text(BROWSER["statistics"]["figures"])
    expect(page.locator("tbody tr")).to_have_text(BROWSER["statistics"]["records"])
    player.open("?view=settings")
    for label in ("Instant", "By rank", "Four-colour deck"):
        expect(page.get_by_label(label)).to_be_checked()
    expect(page.get_by_label("Vibration")).not_to_be_checked()
    stored = {save["id"]: save for save in player.saves()}
    for old in frozen(FIRST, "backup.json")["saves"]:
        assert kept(old, stored[old["id"]]) == old
    profile = page.evaluate("JSON.parse(localStorage['durak.profile'])")
    assert (
        kept(frozen(FIRST, "backup.json")["profile"], profile)
        == frozen(FIRST, "backup.json")["profile"]
    )


def test_stored_saves_settings_and_profile_open_whole_and_play_on(phone):
    phone.store(*SAVES)
    phone.page.evaluate("(items) => Object.assign(localStorage, items)", BROWSER["localStorage"])
    check_everything_is_there(phone)
    unfinished = [save for save in SAVES if not (save["summary"]["over"] or save["abandoned"])]
    assert {save["kind"] for save in unfinished} == {"play", "retry", "tutorial"}
    for save in unfinished:
        assert phone.jump("?play=match", save["id"]) == "your-turn"
        assert sorted(phone.cards("hand")) == sorted(save["screen"]["hand"])
        move = phone.offered()[0]
        phone.move(move)
        record = next(now for now in phone.saves() if now["id"] == save["id"])["record"]
        before = save["record"]["games"][-1]["moves"].split()
        assert record["games"][-1]["moves"].split()[len(before)].lstrip(">") == move


def test_a_backup_imports_whole(phone):
    phone.open("?view=settings")
    phone.page.locator("input[type=file]").set_input_files(path_of(FIRST, "backup.json"))
    expect(phone.page.locator("#notices")).to_contain_text(f"added or updated: {len(SAVES)}")
    check_everything_is_there(phone)


def test_shared_links_open_the_same_cards(phone):
    links = dict(BROWSER["links"])
    phone.open(links.pop("replay"))
    expect(phone.page.locator(".seat [data-shown]").first).to_be_visible()
    for link in links.values():
        assert phone.open(link + "&speed=instant") == "your-turn"
        record = phone.record_in_play()
        old = next(save["record"] for save in SAVES if save["record"].get("seed") == record["seed"])
        assert record.get("rules") == old.get("rules")
        assert sorted(phone.cards("hand")) == sorted(
            names(listed(replay(old).position(0).hands[0]))
        )
