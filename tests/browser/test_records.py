"""A game's record as a file or a link."""

import base64
import json

import pytest
from playwright.sync_api import expect

from durak.formats.records import record_of
from tests.browser.driving import TODAY, save_of
from tests.playing import daily_record, finished_match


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


@pytest.mark.reviews
def test_a_record_goes_out_as_a_file_or_a_link_and_comes_back(visit):
    record, player = record_of(finished_match("abc")), visit()
    player.store(save_of(record))
    player.open("?view=review&id=test&game=2")
    player.press("Fair play")
    expect(player.page.locator("dialog")).to_contain_text("abc:2:6C")
    with player.page.expect_download() as download:
        player.press("Download the record")
    assert json.loads(download.value.path().read_text()) == record
    player.press("Close")
    player.press("link to this replay")
    link = player.page.get_by_text("#record=").inner_text()
    friend = visit()
    friend.open(link.removeprefix(friend.url))
    expect(friend.page.get_by_label("Game to review")).to_have_value("2")
    friend.open("?view=history")
    friend.page.locator("input[type=file]").set_input_files(download.value.path())
    expect(friend.page.locator(".bar")).to_contain_text("Accuracy")


def test_todays_daily_is_not_shown_face_up_before_the_ranked_attempt(phone):
    phone.open("?view=history")
    file = {
        "name": "r.json",
        "mimeType": "text/plain",
        "buffer": json.dumps(daily_record(TODAY)).encode(),
    }
    phone.page.locator("input[type=file]").set_input_files(file)
    expect(phone.page.get_by_role("alert")).to_contain_text("cannot be seen face up")
