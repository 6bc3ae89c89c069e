"""The guided game, hints, undo and the card tracker."""

from playwright.sync_api import expect

from tests.browser.positions import dealt, full_table


def test_the_guided_game_is_offered_once_and_can_be_won_by_following_it(phone):
    phone.store()
    phone.open()
    phone.press("Learn it in two minutes")
    phone.wait("your-turn")
    phone.sees("Get rid of your cards", ".status")
    assert (len(phone.offered()), phone.page.locator("[data-mark=hint]").count()) == (6, 0)
    phone.sees("Try the", ".status")  # for whoever hesitates
    phone.move(phone.page.get_attribute("[data-mark=hint]", "data-card"))
    phone.press(phone.page.locator(".held:not([data-legal])").last)
    expect(phone.page.locator(".status .refusal, [data-mark=hint]")).to_have_count(2)
    while phone.wait() == "your-turn":
        phone.move(phone.saves()[0]["screen"]["nudge"]["move"])
    expect(phone.page.get_by_role("heading", name="Hare is the durak")).to_be_visible()
    phone.press("Home")
    phone.wait("home")
    assert phone.page.get_by_text("New to Durak").count() == 0


def test_assists_work_and_mark_the_game(phone):
    phone.resume(dealt("7C 7D 7S 9D KS 8H", "8C 9C TD AS JH QH", "AH", "7C take done"))
    phone.press("Hint")
    expect(phone.page.locator(".status")).to_contain_text("Try ")
    hand = phone.cards("hand")
    phone.wait()
    phone.move(phone.page.get_attribute("[data-mark=hint]", "data-card"))
    phone.press("Undo")
    phone.wait()
    assert phone.cards("hand") == hand
    phone.press("Card tracker")
    expect(phone.page.locator("dialog .spread .card")).to_have_attribute(
        "aria-label", "seven of clubs"
    )
    assert phone.record()["assisted"]
    expect(phone.page.locator(".bar")).to_contain_text("Assisted")


def test_a_hint_at_a_bigger_table_says_that_it_is_less_sure(phone):
    phone.resume(full_table())
    phone.press("Hint")
    phone.sees("the coach is less sure", ".status")
