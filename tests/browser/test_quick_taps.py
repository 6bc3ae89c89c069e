"""Cards that are tapped before their turn, and leads of several cards."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.driving import Fingers, centre, save_of
from tests.browser.positions import dealt
from tests.servers import eventually

THREE_SEVENS = "7C 7D 7S 9D KS 8H"


@contextmanager
def before_python(player, record):
    """Taps made in here come before the computer's answer, however slow the machine."""
    held = []
    player.store(save_of(record), sort="rank")
    player.page.route("**/pyscript-*.js", lambda route: held.append(route))
    player.open()
    player.jump("?play=match", "test")
    yield
    eventually(lambda: player.page.evaluate("0") or held)
    held[0].continue_()


def tap(player, *cards):
    fingers = Fingers(player)
    for point in [centre(player.card(card)) for card in cards]:
        fingers.tap(point)


def waiting(player):
    found = player.page.locator("[data-waits]")
    return found.evaluate_all("(all) => all.map((e) => e.dataset.waits + e.dataset.card).sort()")


def test_cards_tapped_in_a_row_wait_and_are_played_in_order(phone):
    with before_python(phone, dealt(THREE_SEVENS, "8C 9S TD AS JH QH", "AH", level="medium")):
        tap(phone, "7C", "7S", "KS", "7D")
        expect(phone.card("7D")).to_have_attribute("data-waits", "2")
        assert waiting(phone) == ["17S", "27D"]
    phone.wait("your-turn")
    assert phone.moves()[:6] == ["7C", "8C", "7S", "9S", "7D", "TD"]


@pytest.mark.parametrize("how", ["tap", "Escape"])
def test_a_waiting_card_can_be_taken_back(phone, how):
    with before_python(phone, dealt(THREE_SEVENS, "8C 9S TD AS JH QH", "AH", level="medium")):
        tap(phone, "7C", "7S")
        expect(phone.card("7S")).to_have_attribute("data-waits", "1")
        phone.press(phone.card("7S")) if how == "tap" else phone.page.keyboard.press(how)
        expect(phone.page.locator("[data-waits]")).to_have_count(0)
    assert (phone.wait(), phone.moves()) == ("your-turn", ["7C", "8C"])


@pytest.mark.parametrize(
    ("theirs", "rules", "moves"),
    [
        ("7S 9S TD AS JH QH", {"transfer": True}, ["7C", ">7S"]),  # it would now beat or transfer
        ("8D 9S TD AS JD QD", {}, ["7C", "take"]),  # a trump would now be a present
    ],
)
def test_a_waiting_card_that_would_mean_something_else_goes_back(phone, theirs, rules, moves):
    record = dealt("7C 7H 8S 9D KS AD", theirs, "AH", level="medium", rules=rules)
    with before_python(phone, record):
        tap(phone, "7C", "7H")
        expect(phone.card("7H")).to_have_attribute("data-waits", "1")
    assert (phone.wait(), phone.moves(), waiting(phone)) == ("your-turn", moves, [])
    assert "7H" in phone.offered()


def test_a_double_tap_does_not_choose_the_card_that_was_underneath(visit):
    player = visit()
    player.page.clock.install()
    with before_python(player, dealt(THREE_SEVENS, "8C 9S TD AS JH QH", "AH", level="medium")):
        player.page.clock.pause_at(player.page.evaluate("Date.now() / 1000") + 2)
        covering = player.page.locator(".held").nth(1)
        fingers, (x, y) = Fingers(player), centre(covering)
        fingers.tap((x - 12, y + 40))
        expect(covering).to_have_attribute("data-mark", "played")
        player.page.clock.run_for(200)
        fingers.tap((x - 12, y + 40))  # the played card has lifted, and bared its neighbour
        player.page.screenshot()
        assert waiting(player) == []
        player.page.clock.resume()


def test_with_several_a_pair_is_led_in_one_go_by_taps_or_from_a_list(visit):
    player, hands = visit(), (THREE_SEVENS, "8C 9S TD AS JH QH", "AH")
    player.page.clock.install()
    player.resume(dealt(*hands, format=2, rules={"several": True}))
    player.wait_for_engine()
    player.page.clock.pause_at(player.page.evaluate("Date.now() / 1000") + 2)
    tap(player, "7C", "7S")
    expect(player.card("7S")).to_have_attribute("data-waits", "2")
    assert player.moves() == []
    player.page.clock.resume()
    player.wait()
    assert player.moves()[:2] == ["+7C", "7S"]
    while player.moves():
        player.press("Undo")
        player.wait()
    player.press("Pair")
    player.press("seven of clubs seven of diamonds seven of spades")
    expect(player.card("7D")).to_have_count(0)
    assert player.moves()[:3] == ["+7C", "+7D", "7S"]
