"""Playing for two: whole matches, gestures, house rules and links."""

import random
from unittest.mock import ANY

import pytest
from playwright.sync_api import expect

from durak.engine.cards import listed
from durak.formats.records import replay, state_of
from tests.browser.driving import save_of
from tests.browser.positions import (
    SIMPLE,
    THROWING_IN,
    beat_or_transfer,
    big_win,
)
from tests.playing import names


def check_against_the_engine(player):
    match = replay(player.record())
    game = match.games[-1]
    shown = player.page.evaluate(
        "[...document.querySelectorAll('[data-card]')].map((e) => e.dataset.card)"
    )
    offered = player.offered()
    assert sorted(offered) == sorted(state_of(match)["legal"])
    assert sorted(shown) == sorted(names(listed(game.hands[0] | game.table) + game.talon[-1:]))
    return offered


@pytest.mark.parametrize(
    ("size", "touch", "level"),
    [
        pytest.param((360, 640), True, "hard", marks=pytest.mark.pyodide),
        ((1280, 800), False, "easy"),
    ],
)
def test_a_whole_match(visit, size, touch, level):
    player, rng = visit(size=size, touch=touch), random.Random(1)
    state = player.open(f"?play=match&level={level}&seed=whole&speed=instant")
    while state != "match-over":
        offered = check_against_the_engine(player) if state == "your-turn" else ["next"]
        state = player.move(rng.choice(offered))
    match = replay(player.record())
    assert match.over
    expect(player.page.locator("[data-score]")).to_have_text(str(match.score()))
    expect(player.page.locator(".earnings b").first).to_have_text(str(match.score()))
    player.details()
    expect(player.page.locator(".ledger tbody tr").nth(len(match.games) - 1)).to_be_visible()


def test_an_illegal_card_says_why_and_a_drag_or_a_key_plays(visit):
    player = visit(touch=False)
    player.resume(SIMPLE)
    assert player.drag(player.card("7C"), player.page.locator(".field")) == "your-turn"
    assert player.moves()[0] == "7C"
    player.press(player.card("KS"))
    expect(player.page.locator(".status")).to_contain_text("only a rank that is on the table")
    player.page.keyboard.press("s")
    expect(player.card("AH")).to_have_attribute("data-trump", "")
    assert player.cards("turned") == ["6H"]


@pytest.mark.parametrize("touch", [True, False])
def test_a_double_tap_is_one_move_and_cards_fly(visit, touch):
    player = visit(touch=touch)
    player.resume(THROWING_IN, speed="slow")
    player.wait_for_engine()
    player.page.evaluate("""() => {
      const fly = Element.prototype.animate;
      window.flights = 0;
      Element.prototype.animate = function (...how) { flights++; return fly.apply(this, how); };
    }""")
    if touch:
        again = "(card) => { card.click(); card.click(); setTimeout(() => card.click(), 150); }"
        player.card("7D").evaluate(again)
    else:
        player.card("7D").dblclick(delay=40)
    player.wait()
    assert player.moves() == ["7C", "take", "7D"]
    assert player.page.evaluate("flights") > 0


def test_resigning_and_abandoning_ask_first(phone):
    phone.resume(SIMPLE)
    for answer in ("Cancel", "Resign game"):
        assert "resigned" not in phone.record()["games"][0]
        for name in ("Menu", "Resign game", answer):
            phone.press(name)
    assert phone.wait("game-over")
    assert phone.offered() == ["share", "next"]
    assert phone.page.locator("[inert] .hand [data-card]").count() == 6
    assert phone.record()["games"] == [{**SIMPLE["games"][0], "deck": ANY, "resigned": True}]
    for name in ("Menu", "Home", "Change"):
        phone.press(name)
    phone.page.get_by_role("radio", name="Hare").check()
    phone.press("First to three")
    phone.sees("Match · Hare", "dialog")
    phone.press("Abandon")
    phone.wait()
    assert [save["abandoned"] for save in phone.saves()] == [True, False]


def test_single_games_are_tallied_and_carry_their_house_rules(phone):
    phone.store(guideOffered=True)
    phone.open()
    phone.press("Change")
    phone.press(phone.page.locator("summary"))
    phone.page.get_by_label("No swapping").check()
    phone.press("Back")
    phone.press("New Game")
    for _ in range(2):
        phone.wait("your-turn")
        for name in ("Menu", "Resign game", "Resign game"):
            phone.press(name)
        phone.wait("game-over")
        phone.press("Next game")
    phone.wait("your-turn")
    expect(phone.page.locator(".bar")).to_contain_text("0–2–0")
    expect(phone.page.locator(".bar")).to_contain_text("No swap")
    assert len({save["record"]["seed"] for save in phone.saves()}) == 3
    phone.open("?view=stats")
    expect(phone.page.get_by_role("row", name="Wolf, No swap")).to_contain_text("0–2–0")


def test_a_trump_that_can_beat_or_transfer_offers_both(visit):
    player = visit(touch=False)
    player.resume(beat_or_transfer())
    player.drag(player.card("8H"), player.page.locator(".pass"))
    assert player.moves()[1] == ">8H"
    for choice, move in (("Beat", "8H"), ("Transfer", ">8H")):
        player.press("Undo")
        player.wait()
        player.press(player.card("8H"))
        player.press(choice)
        expect(player.card("8H")).to_have_count(0)
        player.wait()
        assert player.moves()[1] == move


def test_links(phone):
    phone.open("?play=game&seed=ABC&number=3&first=1&rules=transfer&level=hard&speed=instant")
    record = phone.record()
    assert (record["number"], record["rules"], replay(record).deals[0].first) == (
        3,
        {"transfer": True},
        1,
    )
    phone.open()
    phone.open("?play=game&seed=abc&number=3&first=1&rules=transfer")
    assert len(phone.saves()) == 1
    for query, cause in (
        ("?play=match&seed=daily/2026-01-05", "opened by its date"),
        ("?play=daily&date=2999-01-01", "no daily for that date"),
        ("?play=match&level=<b>", "no such opponent"),
    ):
        assert phone.open(query) == "error"
        expect(phone.page.get_by_role("alert")).to_contain_text(cause)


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
