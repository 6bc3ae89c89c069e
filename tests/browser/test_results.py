"""The screen at the end of a game."""

from playwright.sync_api import expect

from durak.formats.records import replay
from tests.browser.driving import nearly_finished, save_of
from tests.browser.positions import (
    big_win,
    with_epaulettes,
)


def test_the_durak_gets_the_cap_and_epaulettes_and_the_rating_moves(phone):
    record, move = nearly_finished(with_epaulettes())
    phone.resume(record)
    assert phone.move(move) == "game-over"
    durak = phone.page.locator(".players [data-role=durak]")
    expect(durak).to_have_text("Wolf")
    assert (durak.locator(".emblem.lost").count(), durak.locator(".card").count()) == (1, 2)
    phone.sees("pogony", ".result")
    phone.sees("Rating +", ".earnings")
    phone.press("Next: Goat")
    phone.wait("your-turn")
    assert phone.record()["level"] == "goat"
    phone.jump("./")
    phone.sees("Beaten 1 of 8 · Next: Goat", ".ladder")
    expect(phone.page.get_by_role("radio", name="Wolf, 1200, beaten")).to_be_checked()


def test_the_ledger_names_the_cap_on_cards(phone):
    phone.store(save_of(big_win()))
    phone.open()
    phone.jump("?play=game", "test")
    phone.sees(f"left with {replay(big_win()).games[0].hands[1].bit_count()} cards")
    phone.press(phone.page.locator("summary"))
    phone.sees("at most 10 cards count", ".ledger")
