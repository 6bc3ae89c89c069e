"""Bringing separate browser profiles to one table."""

from tests.browser.auditing import AUDIT, AXE, OVERFLOWS
from tests.browser.driving import AUTOPLAY

LONG_NAME = "<img src=x> Мария-Александра III"


def enter(player, name, action):
    player.page.get_by_label("Nickname").locator("visible=true").last.fill(name)
    player.press(action)


def open_table(player, preset=None):
    """Returns the link's query."""
    player.open("?view=friends")
    if preset:
        player.page.get_by_label(preset).check()
    enter(player, "Anna", "Open a table")
    return player.page.locator(".invite .share-text").inner_text().removeprefix(player.url)


def sit(player, link, name):
    player.open(link)
    enter(player, name, "Sit down")
    player.sees("deals when everyone is here")


def dealt_pair(friend, guest=None):
    opener, guest = friend(), guest or friend()
    sit(guest, open_table(opener), "Boris")
    opener.sees("Boris", ".guests")
    opener.press("Deal")
    for player in (opener, guest):
        player.page.wait_for_selector("[data-zone=hand]")
    return opener, guest


def mover_first(*players):
    while True:
        for player in players:
            if player.page.get_attribute("body", "data-state") == "your-turn":
                return player, *(other for other in players if other is not player)


def choose(player, *names):
    for name in names:
        player.press(name)


def play_out(*players):
    for player in players:
        player.page.evaluate(f"() => {{ window.played = ({AUTOPLAY})(['game-over']); }}")
    assert {player.page.evaluate("played") for player in players} == {"game-over"}


def faults_of(player):
    player.page.evaluate(AXE)
    return player.page.evaluate(AUDIT) + player.page.evaluate(OVERFLOWS, False)
