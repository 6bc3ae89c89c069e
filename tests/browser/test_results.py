"""The screen at the end of a game."""

import re

from playwright.sync_api import expect

from durak.formats.records import replay
from tests.browser.driving import nearly_finished, save_of
from tests.browser.positions import (
    SIMPLE,
    big_win,
    with_epaulettes,
)


def test_the_durak_gets_the_cap_and_epaulettes_and_one_win_earns_no_rating_or_crown(phone):
    record, move = nearly_finished(with_epaulettes())
    phone.resume(record)
    assert phone.move(move) == "game-over"
    durak = phone.page.locator(".players [data-role=durak]")
    expect(durak).to_have_text("Wolf")
    assert (durak.locator(".emblem.lost").count(), durak.locator(".card").count()) == (1, 2)
    phone.sees("epaulettes", ".result")
    assert "Rating" not in phone.page.inner_text(".result")
    assert phone.page.locator(".victory").count() == 0


def won_before(count, level):
    """Single games, each on a deal of its own."""
    won = save_of(big_win())
    return [
        won
        | {"id": f"won{n}", "started": n, "updated": n}
        | {
            "record": won["record"] | {"seed": f"won{n}"},
            "summary": won["summary"] | {"level": level},
        }
        for n in range(count)
    ]


def test_a_third_win_beats_the_opponent_and_home_keeps_the_next_one(phone):
    record, move = nearly_finished(with_epaulettes())
    phone.store(*won_before(2, "medium"), save_of(record))
    phone.open()
    phone.press("Continue")
    phone.wait("your-turn")
    phone.move(move)
    phone.sees("You have beaten Wolf")
    phone.press("Next: Goat")
    phone.sees("Goat", ".seats")
    phone.jump("./")
    phone.sees("Goat", ".duel")
    phone.press("Change")
    expect(phone.page.get_by_role("radio", name=re.compile("Goat.*suggested"))).to_be_checked()
    expect(phone.page.get_by_role("radio", name=re.compile("Wolf.*beaten"))).to_be_visible()


def test_a_rating_is_shown_once_it_has_settled(phone):
    lost = save_of({**SIMPLE, "mode": "game", "games": [{"resigned": True}]})
    losses = [
        lost | {"id": f"l{n}", "updated": n, "record": lost["record"] | {"seed": f"l{n}"}}
        for n in range(8)
    ]
    phone.store(*won_before(8, "easy"), *losses, save_of(big_win()))
    phone.open()
    phone.jump("?play=game", "test")
    phone.sees("Rating +", ".earnings")
    rating = phone.page.locator(".earnings b").last.inner_text()
    for view, figure in (("you", ".figures dd"), ("stats", ".claimed")):
        phone.jump(f"?view={view}")
        expect(phone.page.locator(figure).first).to_have_text(rating)


def test_the_next_game_is_a_new_deal_even_if_another_is_unfinished(phone):
    unfinished = save_of({**SIMPLE, "mode": "game", "games": [{}]}, name="old")
    phone.store(unfinished, save_of(big_win()))
    phone.open()
    phone.jump("?play=game", "test")
    phone.press("Next game")
    expect(phone.page.locator(".result")).to_have_count(0)
    phone.wait("your-turn")
    assert phone.record_in_play()["seed"] not in (SIMPLE["seed"], big_win()["seed"])


def test_the_ledger_names_the_cap_on_cards(phone):
    phone.store(save_of(big_win()))
    phone.open()
    phone.jump("?play=game", "test")
    phone.sees(f"left with {replay(big_win()).games[0].hands[1].bit_count()} cards")
    phone.details()
    phone.sees("at most 10 cards count", ".ledger")
