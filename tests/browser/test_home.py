"""The front door, and screens that follow the state behind them."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import TODAY, Player, challenge, days_ago, ranked_save, save_of
from tests.browser.positions import SIMPLE, big_win
from tests.browser.screens import kept_review, texts

CONTROLS = ".home :is(a, button, input, select, summary):visible"
FITS = """(selector) => {
  const { scrollHeight, clientHeight } = document.querySelector(selector);
  return scrollHeight <= clientHeight;
}"""


@pytest.mark.parametrize("language", ["en", "ru", "uk", "ro"])
def test_home_at_its_fullest_and_a_dailys_result_each_fit_one_screen(visit, server, language):
    player = visit(server.url, locale=language)
    for query in ("", challenge(days_ago(3))):
        player.open(query)
        expect(player.page.locator(".invitation .button, .home a").last).to_be_in_viewport(ratio=1)
    saves = [ranked_save(day, "medium") for day in (TODAY, days_ago(1))]
    saves = [
        save | {"playedLike": "hedgehog", "accuracy": 86} | kept_review(save) for save in saves
    ]
    player.store(
        *saves, save_of(SIMPLE), save_of(SIMPLE, name="other"), transfer=True, several=True
    )
    player.open()
    player.sees(texts(language)["keep.offer"], ".home")
    expect(player.page.locator("[data-streak]")).to_have_attribute("data-streak", "2")
    assert (player.page.locator(CONTROLS).count(), player.page.evaluate(FITS, "html")) == (12, True)
    player.jump(challenge(level="medium"))
    for shown in (".likeness", ".lesson a", ".rivalry", ".submission", ".result input"):
        player.page.wait_for_selector(shown)
    assert player.page.evaluate(FITS, ".result .scroll")


def test_the_daily_follows_the_one_choice_of_opponent(phone):
    phone.store()
    phone.open()
    phone.press("Change")
    phone.page.get_by_role("radio", name="Fox").check()
    phone.sees("New dailies are against Bear")
    phone.press("Back")
    phone.press("Against Bear")
    phone.is_playing("Bear", "First try")


def test_the_doors_lead_to_everything_else(phone):
    phone.store(save_of(big_win()))
    for door, places in {
        "Learn": ("How to play", "Puzzles", "Analyse your last game", "Guided game"),
        "You": ("Statistics", "Progress", "History", "Calendar", "Settings"),
    }.items():
        phone.open()
        phone.press(phone.page.get_by_role("link", name=door, exact=True))
        for place in places:
            phone.press(phone.page.get_by_role("link", name=place))
            expect(phone.page).to_have_title(
                f"{place.replace('Analyse your last game', 'Review')} · Durak"
            )
            phone.page.go_back()


def test_home_follows_another_tabs_games_and_settings_and_keeps_its_focus(phone):
    phone.store()
    phone.open()
    door = phone.page.get_by_role("link", name="You", exact=True)
    door.focus()
    other = Player(phone.page.context.new_page(), phone.url, touch=True)
    other.open("?view=table")
    other.page.get_by_role("radio", name="Goat").check()
    other.press("New Game")
    phone.sees("Game · Goat", ".unfinished")
    phone.sees("Goat", ".duel")
    expect(door).to_be_focused()


def test_abandoning_names_the_game_and_counts_it_as_lost(phone):
    phone.resume(SIMPLE)
    phone.press("Menu")
    phone.press("Abandon")
    phone.sees("Match · Hare. The game in progress counts as lost", "dialog[open]")
    phone.press("Abandon")
    phone.wait("home")
    phone.jump("?view=stats")
    expect(phone.page.get_by_role("row", name="Hare")).to_contain_text("0–1–0")


def test_the_cloth_and_the_backs_are_chosen_and_kept(phone):
    look = """() => [getComputedStyle(document.documentElement).backgroundColor,
      getComputedStyle(document.querySelector(".card.back")).backgroundImage]"""
    phone.open()
    cloth, _ = phone.page.evaluate(look)
    phone.jump("?view=settings")
    for choice in ("Wine", "Gzhel"):
        phone.page.get_by_label(choice).check()
    phone.open()
    now, back = phone.page.evaluate(look)
    assert (now != cloth, "gzhel" in back) == (True, True)


def test_an_installed_game_takes_a_pasted_link(visit):
    installed = (
        "{ const m = matchMedia; matchMedia = (q) => m(q.includes('standalone') ? 'all' : q) }"
    )
    player = visit(script=installed)
    player.open("?view=you")
    for text, shown in (
        ("hello", "not a link to a game"),
        (f"Durak\n{player.url}?challenge={TODAY}&level=hard see you", "Against Bear"),
    ):
        player.page.get_by_label("A link that a friend sent").fill(text)
        player.press("Open the link")
        player.sees(shown)
