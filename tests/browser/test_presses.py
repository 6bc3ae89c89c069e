"""Only a whole press, on something that was already showing, plays a move."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import Fingers, centre, save_of
from tests.browser.positions import SIMPLE, THROWING_IN, beat_or_transfer
from tests.servers import eventually


def double_tap(player, spot, shown):
    """Two taps 250 ms apart by the page's clock, which waits for `shown` to appear between them."""
    fingers, page = Fingers(player), player.page
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 2)
    fingers.tap(spot)
    eventually(lambda: page.clock.run_for(0) or page.locator(shown).first.is_visible())
    page.clock.run_for(250)
    fingers.tap(spot)
    page.screenshot()  # a frame, by when the tap has become a click
    page.clock.resume()


def place_over(control, point):
    """Puts a control under this point, as some size of screen would."""
    move = """(control, [x, y]) => Object.assign(control.style,
      { position: "fixed", zIndex: 9, left: `${x - 20}px`, top: `${y - 20}px` })"""
    control.evaluate(move, point)


def test_the_second_tap_on_a_button_leads_no_card(visit):
    player = visit()
    player.page.clock.install()
    resigned = {**SIMPLE, "games": [{**SIMPLE["games"][0], "resigned": True}]}
    player.store(save_of(SIMPLE), save_of(resigned, name="next") | {"updated": 1})
    player.open("?play=match&seed=abc&first=0", until=["your-turn"])
    player.wait_for_engine()
    spot = centre(player.page.locator(".held").nth(2))

    player.jump("./")
    place_over(player.page.get_by_role("button", name="Continue"), spot)
    double_tap(player, spot, "[data-legal]")
    assert (player.wait(), player.record_in_play()["games"][0]["moves"]) == ("your-turn", "")

    # The computer leads the next game, so Take appears where Next game was.
    player.jump("?play=match", "next")
    double_tap(player, centre(player.page.locator("[data-action=next]")), "[data-action=take]")
    assert player.wait() == "your-turn"
    assert len(player.record_in_play()["games"][1]["moves"].split()) == 1


def test_the_second_tap_answers_no_dialog(visit):
    player = visit()
    player.page.clock.install()
    player.resume(beat_or_transfer())
    page, box = player.page, player.card("8H").bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] - 12  # where the answers will be
    double_tap(player, spot, "dialog")
    answers = page.locator("dialog .row").bounding_box()
    assert answers["y"] - 32 < spot[1] < answers["y"] + answers["height"] + 32
    expect(page.locator("dialog")).to_be_visible()
    assert player.moves() == ["8C"]
    player.press("Close")

    player.press("Menu")
    player.press("Abandon")
    spot = centre(page.locator("dialog .danger"))
    player.press("Cancel")
    player.press("Menu")
    abandon = page.get_by_role("button", name="Abandon")
    place_over(abandon, spot)
    abandon.tap(trial=True)
    double_tap(player, centre(abandon), "dialog .danger")
    expect(page.locator("dialog .danger")).to_be_visible()
    assert not player.saves()[0]["abandoned"]


def test_a_held_enter_plays_one_card_and_the_focus_stays_on_one_that_can_be_played(visit):
    player = visit(touch=False)
    player.resume(THROWING_IN)
    page, focused = player.page, player.page.locator(".held:focus")
    page.keyboard.press("Tab")
    for _ in range(4):
        page.keyboard.down("Enter")
        player.wait()
    page.keyboard.up("Enter")
    assert len(player.moves()) == 3
    for key in ("ArrowRight", "ArrowLeft", "Home", "End"):
        page.keyboard.press(key)
        expect(focused).to_have_attribute("data-legal", "")
        expect(focused.locator(".card")).to_have_css("outline-style", "solid")
    player.press(player.card("KS"))
    expect(focused).to_have_count(0)


def test_a_card_that_cannot_transfer_is_refused_on_the_transfer_space(visit):
    player = visit(touch=False)
    player.open("?play=game&level=medium&rules=transfer&seed=s44&speed=instant")
    page, before = player.page, player.moves()
    assert "JC" in player.offered()
    player.card("JC").hover()
    page.mouse.down()
    page.mouse.move(*centre(page.locator(".pass")), steps=4)
    assert page.locator(".passing").count() == 0
    page.mouse.up()
    player.sees("Only a card of the same rank", ".status")
    assert player.moves() == before


@pytest.mark.parametrize(
    ("idle", "takes"),
    [(("y", "KeyT"), ("t", "KeyK")), (("н", "KeyY"), ("е", "KeyT"))],
    ids=["Dvorak", "Russian"],
)
def test_a_shortcut_is_the_letter_or_else_its_position(visit, idle, takes):
    player = visit(touch=False)
    player.resume(beat_or_transfer())
    session = player.page.context.new_cdp_session(player.page)
    for (key, code), moves in ((idle, ["8C"]), (takes, ["8C", "take"])):
        for kind in ("keyDown", "keyUp"):
            session.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code})
        player.wait()
        assert player.moves()[:2] == moves


def test_a_shortcut_does_nothing_behind_a_dialog(visit):
    player = visit(touch=False)
    player.resume(beat_or_transfer())
    player.press("Menu")
    player.page.keyboard.press("t")
    player.press("Close")
    assert (player.wait(), player.moves()) == ("your-turn", ["8C"])


def test_a_press_that_is_cancelled_interrupted_or_ambiguous_plays_nothing(phone):
    phone.resume(SIMPLE)
    phone.wait_for_engine()
    page, fingers = phone.page, Fingers(phone)
    card, other = centre(phone.card("7C")), centre(phone.card("9D"))
    table = centre(page.locator(".field"))

    def cancelled():
        fingers.slide(card, table)
        fingers.send("Cancel")

    def brought_back():
        fingers.slide(card, table)
        fingers.send("Move", card)
        fingers.send("End")

    def slid_to_the_next_card():
        fingers.slide(card, other)
        fingers.send("End")

    def two_fingers():
        fingers.slide(card, table)
        fingers.send("Start", table, other)
        fingers.send("End")

    def left_the_page():
        fingers.slide(card, table)
        page.evaluate("dispatchEvent(new Event('blur'))")
        fingers.send("End")

    def escaped():
        fingers.slide(card, table)
        page.keyboard.press("Escape")
        fingers.send("End")

    def right_button():
        phone.card("7C").click(button="right")

    spoiled = cancelled, brought_back, slid_to_the_next_card, two_fingers, left_the_page, escaped
    for press in (*spoiled, right_button):
        press()
        assert (phone.wait(), phone.moves()) == ("your-turn", []), press.__name__
    fingers.slide(card, table)
    fingers.send("End")
    expect(phone.card("7C")).to_have_count(0)


def test_a_press_that_began_before_the_turn_plays_nothing(visit):
    player = visit(touch=False)
    player.resume(THROWING_IN, speed="slow")
    spot = centre(player.card("7S"))
    hold = """() => addEventListener("pointerdown",
      () => document.querySelector("[data-card='7D']").click(), { once: true })"""
    player.page.evaluate(hold)
    player.page.mouse.move(*spot)
    player.page.mouse.down()
    assert player.wait() == "your-turn"
    player.page.mouse.up()
    assert (player.wait(), player.moves()) == ("your-turn", ["7C", "take", "7D"])


def test_back_after_abandoning_leads_home_and_deals_nothing(phone):
    phone.resume(SIMPLE)
    phone.press(phone.page.locator(".title button"))
    for name in ("How to play", "Back", "Menu", "Home", "Continue", "Menu"):
        phone.press(name)
    phone.press("Abandon")
    phone.press("Abandon")
    for _ in range(3):
        phone.page.wait_for_selector(".home")
        phone.page.go_back()
    phone.page.wait_for_selector(".home")
    assert [save["abandoned"] for save in phone.saves()] == [True]
