"""The flow of a hand: quick taps, pairs, looking back, automatic moves and the rituals."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.driving import Fingers, centre, nearly_finished, save_of
from tests.browser.positions import SIMPLE, dealt, table_record, with_epaulettes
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
@pytest.mark.slow
def test_a_waiting_card_that_would_mean_something_else_goes_back(phone, theirs, rules, moves):
    record = dealt("7C 7H 8S 9D KS AD", theirs, "AH", level="medium", rules=rules)
    with before_python(phone, record):
        tap(phone, "7C", "7H")
        expect(phone.card("7H")).to_have_attribute("data-waits", "1")
    assert (phone.wait(), phone.moves(), waiting(phone)) == ("your-turn", moves, [])
    assert "7H" in phone.offered()


@pytest.mark.slow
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


def test_the_deal_names_the_lowest_trump_and_the_last_bout_can_be_seen(visit):
    player = visit(size=(1280, 800), touch=False)
    record = {**SIMPLE, "level": "medium", "games": [{"deck": SIMPLE["games"][0]["deck"]}]}
    player.resume(record)
    player.sees("Your 6♥\ufe0e is the lowest trump, so you start.", ".status")
    expect(player.card("6H")).to_have_attribute("data-mark", "lowest")
    for move in ("7C", "done"):
        player.move(move)
    player.sees("You → Wolf", ".log")
    player.press("The last bout")
    cards = player.page.locator("dialog .card")
    names = cards.evaluate_all("(all) => all.map((card) => card.ariaLabel)")
    assert names == ["seven of clubs", "eight of clubs"]


@pytest.mark.slow
def test_opponents_say_that_they_take_unless_they_are_told_to_keep_quiet(phone):
    phone.resume(dealt(THREE_SEVENS, "8D 9S TD AS JD QD", "AH"))
    phone.move("7C")
    expect(phone.page.locator(".bubble")).to_have_text("I take")
    phone.press("Menu")
    phone.page.get_by_label("Opponents talk").uncheck()
    phone.press("Close")
    phone.move("7D")
    expect(phone.page.locator(".bubble")).to_be_hidden()


@pytest.mark.slow
def test_a_forced_take_waits_until_the_option_is_set(phone):
    phone.resume(dealt("7C 7D 7S 9D KS 8S", "AC 9S TD AS JD QD", "AH", "AC", first=1))
    phone.wait_for_engine()
    assert (phone.offered(), phone.moves()) == (["take"], ["AC"])
    phone.press("Menu")
    phone.page.get_by_label("Take at once").check()
    expect(phone.card("AC")).to_have_count(1)


@pytest.mark.slow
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


@pytest.mark.slow
def test_whoever_is_out_may_skip_to_the_end(phone):
    def out_early(game):
        return game.seating.playing == (1, 2, 3) and sum(game.hands).bit_count() > 16

    phone.store(save_of(table_record(0, out_early, seats=4)), speed="slow")
    phone.open()
    phone.jump("?play=game", "test", until=["waiting"])
    phone.press("Skip to the end")
    assert phone.wait() == "game-over"
    assert phone.saves()[0]["summary"]["results"][0]["outcome"] != "lost"
