"""Every screen passes axe-core, and a game needs no pointer and no sight."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.auditing import AUDIT, AXE, OVERFLOWS
from tests.browser.screens import every_screen


@pytest.mark.parametrize(
    ("settings", "size"),
    [
        ({"theme": "light"}, (360, 640)),
        ({"theme": "dark"}, (1280, 800)),
        ({"highContrast": True, "fourColours": True, "textSize": "200"}, (360, 640)),
    ],
    ids=["light", "dark desktop", "large"],
)
def test_axe_finds_nothing_on_any_screen(visit, server, settings, size):
    player, findings = visit(server.url, size), {}
    for screen in every_screen(player, "en", **settings):
        if screen in ("stranger", "home"):
            player.page.evaluate(AXE + ";0")
        findings[screen] = player.page.evaluate(AUDIT) + player.page.evaluate(OVERFLOWS, False)
    assert {screen: found for screen, found in findings.items() if found} == {}


def test_a_game_by_roles_and_names_alone_announces_each_move_once(visit):
    player = visit(touch=False)
    page = player.page
    player.open("?play=game&seed=abc&level=easy&speed=instant")
    listen = """(log) => {
      window.heard = [];
      const note = (changes) => heard.push(...changes.flatMap((change) => [...change.addedNodes]));
      new MutationObserver(note).observe(log, { childList: true });
    }"""
    page.get_by_role("log").evaluate(listen)
    before = len(player.moves())
    cards = page.get_by_role("group", name="Your hand").get_by_role("button", name="playable")
    while player.wait() == "your-turn":
        cards.or_(page.get_by_role("button", name=re.compile("^(Take|Done)$"))).first.click()
    expect(page.get_by_role("heading", name="durak")).to_be_focused()
    assert page.evaluate("heard.length") == len(player.moves()) - before


def test_a_match_by_keyboard_alone_never_loses_the_focus(visit):
    player = visit(touch=False)
    page, keyboard = player.page, player.page.keyboard
    player.open("?play=match&seed=abc&level=easy&speed=instant")
    for key, heard in (
        ("1", "Hare, "),
        ("2", "Your hand:"),
        ("3", "Cards in the draw pile"),
    ):
        keyboard.press(key)
        expect(page.locator("#speech p").last).to_contain_text(heard)
    keyboard.press("End")
    expect(page.locator(".held[data-legal]").last).to_be_focused()
    while (state := player.wait()) != "match-over":
        assert page.evaluate(
            "document.activeElement !== document.body && !document.activeElement.hidden"
        )
        if state == "your-turn" and "take" in player.offered():
            keyboard.press("t")
            continue
        while not page.evaluate(
            "document.activeElement.matches('[data-legal], [data-action=done], [data-action=next]')"
        ):
            keyboard.press("Tab")
        keyboard.press("Enter")
    assert player.saves()[0]["summary"]["over"]
